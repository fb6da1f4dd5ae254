// Labelled sides in any order, on one line or several, with or without rows of givens.
import { type Puzzle, SIDES, type Side } from '../../data/puzzle.ts';
import { symbolOf } from '../../data/symbols.ts';
import { readingError } from '../../language/en/errors/reading.ts';
import type { Format } from '../format.ts';
import { checkedSize, WIDEST_ROW } from '../limits.ts';
import { atLine, type Context, type Reading, type Stated, tryReading } from '../reading.ts';
import { keysWhere } from '../rules.ts';
import { isBlank, readCells } from '../text/cells.ts';
import { headerPhrases } from '../text/header.ts';
import { hasSideLabel, type Label, splitAtLabels } from '../text/labels.ts';
import {
  commonest,
  isRow,
  isWalled,
  type Line,
  type Row,
  requireWidth,
  splitRow,
  unpadded,
} from '../text/line.ts';

/** Top, bottom, left and right. An initial alone could be a symbol, so only a whole set counts. */
const INITIALS = ['udlr', 'tblr', 'nswe'];

function withInitialsAsLabels(lines: readonly Line[]): readonly Line[] {
  const start = lines.slice(0, 2).findIndex(({ text }) => /^\s*[a-z]/i.test(text));
  const four = start < 0 ? [] : lines.slice(start, start + 4);
  const parts = four.map(({ text }) => /^\s*([a-z])([^a-z]+)$/.exec(text.toLowerCase()) ?? []);
  const initials = INITIALS.find((set) =>
    [...set].every((letter) => parts.some((part) => part[1] === letter)),
  );
  if (!initials) return lines;
  const labelled = ([, letter = '', clues]: string[], at: number): Line => ({
    ...four[at],
    kind: 'label',
    text: `${SIDES[initials.indexOf(letter)]}:${clues.replace(/^ ?[=:]/, '')}`,
  });
  return lines.toSpliced(start, 4, ...parts.map(labelled));
}

function labelledParts({ kind, text }: Line): [Label, string][] {
  return kind === 'label' ? splitAtLabels(text) : [];
}

/** How many of these lines make the first puzzle: the next starts where a label comes again. */
function countLines(lines: readonly Line[]): number {
  const seen = new Set<Label>();
  let rows = 0;
  for (const [at, line] of lines.entries()) {
    const labels = labelledParts(line).map(([label]) => label);
    const afterBlank = lines[at - 1]?.kind === 'blank' || lines[at - 1]?.kind === 'spacer';
    const mayRestart = afterBlank || SIDES.every((side) => seen.has(side)) || labels.includes([...seen][0]);
    if (mayRestart && labels.some((label) => seen.has(label))) return at;
    if (isRow(line) && afterBlank && rows >= line.cells.length) return at;
    if (isRow(line)) rows++;
    for (const label of labels) seen.add(label);
  }
  return lines.length;
}

/** The empty columns of a sheet that stand before its labels are no part of the rows either. */
function withoutMargin(lines: readonly Line[]): readonly Line[] {
  const written = lines.filter((line) => isRow(line) || line.kind === 'label');
  const emptyFields = ({ text }: Line): number => /^[\s,;"]*/.exec(text)?.[0].match(/[,;\t]/g)?.length ?? 0;
  const margin = Math.min(...written.map(emptyFields));
  return lines.map((line) =>
    line.spacing === 'delimited' ? { ...line, cells: line.cells.slice(margin) } : line,
  );
}

/** Whether the empty field that starts each of these rows could be an indent, with `size` cells after it. */
function mayBeIndented(rows: readonly Row[], size: number): boolean {
  const areLonger = rows.every(({ cells }) => cells[0] === '' && cells.length > size);
  return areLonger && rows.some(({ cells }) => cells.some(Number));
}

function rowsIn(text: string, number: number, stated: Stated): Row[] {
  return text
    .split(/\/|[\])}]\s*,?\s*[[({]/)
    .map((part) => part.replace(/\)\.\s*$|[[\](){}]/g, '').replace(/^[ "*]*[,;\t]/, ''))
    .filter((part) => /[^\s,;"]/.test(part) && part.trim().toLowerCase() !== 'none')
    .slice(0, WIDEST_ROW)
    .map((part) => {
      const row = splitRow(part, stated);
      return { number, cells: isWalled(row) ? row.cells.slice(1, -1) : row.cells };
    });
}

function checkedParts(line: Line): [Label, string][] {
  const { number, kind, text } = line;
  const parts = labelledParts(line);
  const hasRemark = parts.some(([label, rest]) => label !== 'counts' && /^ ?\((?:[a-z]{2}|$)/i.test(rest));
  if (kind === 'label' && !hasSideLabel(text, true))
    throw atLine(number, readingError('unknown-label', { text: text.trim() }));
  if (hasRemark) throw atLine(number, readingError('label-remark'));
  return parts;
}

/** A side whose label has no clues after it is undefined. */
function collect(lines: readonly Line[], stated: Stated): [sides: Map<Side, Row | undefined>, givens: Row[]] {
  const sides = new Map<Side, Row | undefined>();
  const givens: Row[] = [];
  let awaited: Side[] = [];
  const add = (row: Row): unknown =>
    awaited[0] ? sides.set(awaited.splice(0, 1)[0], row) : givens.push(row);
  for (const line of lines) {
    const { number, kind, text, cells } = line;
    if (kind === 'row' && !awaited[0] && /[/|]/.test(text)) givens.push(...rowsIn(text, number, stated));
    else if (kind === 'row' || (kind === 'spacer' && givens[0] && givens.length < cells.length)) add(line);
    else awaited = [];
    for (const [label, rest] of checkedParts(line)) {
      const rows = rowsIn(rest, number, stated);
      awaited = SIDES.filter((side) => label === side || label === 'counts');
      const side = awaited.find((named) => sides.has(named));
      if (side) throw atLine(number, readingError('side-twice', { side }));
      for (const named of awaited) sides.set(named, undefined);
      if (awaited.length !== 1) rows.forEach(add);
      else if (rows.length > 0) add({ number, cells: rows.flatMap((row) => row.cells) });
    }
  }
  return [sides, givens];
}

function read(lines: readonly Line[], context: Context): Reading {
  const [sides, below] = collect(lines, context.stated);
  const typed = [...sides.values()].filter((row) => row !== undefined);
  const rows = typed.length > 0 ? typed : below;
  if (rows.length === 0) throw readingError('labels-without-clues');
  const widest = Math.max(...rows.map((row) => unpadded(row, 0).cells.length));
  const size = checkedSize(
    context.stated.size ?? commonest(rows.map((row) => unpadded(row, widest).cells.length)),
  );
  const clues = SIDES.flatMap((side) => {
    const { number, cells } = unpadded(
      sides.get(side) ?? { number: 0, cells: new Array(size).fill('') },
      size,
    );
    if (cells.length === size) return cells;
    throw atLine(number, readingError('labelled-side-length', { side, count: cells.length, size }));
  });
  // The size may stand alone above the labels.
  const givens = below.filter((row) => row !== lines[0] || row.cells.join('') !== String(size));
  const width = givens[0]?.cells.length === size * size ? size * size : size;
  const cells = givens.flatMap((row) => requireWidth(unpadded(row, width), width));
  if (cells.length > 0 && cells.length !== size * size) {
    throw atLine(givens[0].number, readingError('givens-rows', { count: givens.length, size }));
  }
  const isSizeOpen = !context.stated.size && (givens.length === 0 || mayBeIndented(givens, size - 1));
  if (isSizeOpen && mayBeIndented(typed, size - 1))
    context.warn('indent-as-blank', { from: typed[0].number });
  else if (mayBeIndented(givens, size)) context.warn('indent-as-blank', { from: givens[0].number });
  const missing = SIDES.filter((side) => !sides.get(side));
  if (missing.length > 0) context.warn('sides-missing', { sides: missing });
  if (!context.stated.kind && clues.every(isBlank)) context.warn('boxes-assumed', { size });
  if (/^givens:$/i.test(lines[lines.length - 1].text.trim())) context.warn('givens-rows', { count: 0, size });
  return { puzzle: readCells(size, clues, cells, context), format: 'sides' };
}

function write(puzzle: Puzzle): string {
  const row = (values: number[]): string =>
    values.map((value) => (value ? symbolOf({}, value) : '.')).join(' ');
  const clues = SIDES.map(
    (side) => `${side}: ${row(puzzle[side] ?? new Array<number>(puzzle.size).fill(0))}`,
  );
  const givens = puzzle.givens ? ['givens:', ...puzzle.givens.map(row)] : [];
  return [headerPhrases({ ...puzzle, symbols: undefined }).join(', '), ...clues, ...givens].join('\n');
}

export const sides: Format<'sides'> = {
  name: 'sides',
  isBlock: true,
  inBlock(typed, setting) {
    const lines = setting.stated.symbols ? typed : withInitialsAsLabels(typed);
    if (lines.find(({ kind }) => kind === 'label' || kind === 'blank')?.kind !== 'label') return undefined;
    const count = countLines(lines);
    return {
      count,
      result: tryReading(setting, (context) => read(withoutMargin(lines.slice(0, count)), context)),
    };
  },
  holds: (puzzle) => ['clues', 'givens', ...keysWhere(puzzle, (part) => !part.section)],
  write,
};

// Labelled sides in any order, on one line or several, with or without rows of givens.
import { type Puzzle, SIDES, type Side } from '../../data/puzzle.ts';
import { symbolOf } from '../../data/symbols.ts';
import { readingError, readingWarning } from '../../language/en/errors/reading.ts';
import { puzzleOf } from '../flat.ts';
import type { Format } from '../format.ts';
import { checkedSize, WIDEST_ROW } from '../limits.ts';
import { atLine, attempt, type Reading, type Stated } from '../reading.ts';
import { keysWhere } from '../rules.ts';
import { readCells, readClue } from '../text/cells.ts';
import { headerPhrases } from '../text/header.ts';
import { hasSideLabel, type Label, splitAtLabels } from '../text/labels.ts';
import { filledCellsOf, isRow, type Line, splitRow } from '../text/line.ts';
import { commonest, type Row, requireWidth } from '../text/table.ts';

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

function rowsIn(text: string, number: number, stated: Stated): Row[] {
  return text
    .split(/\/|[\])}]\s*,?\s*[[({]/)
    .map((part) => part.replace(/\)\.\s*$|[[\](){}]/g, '').replace(/^[ "*]*[,;\t]/, ''))
    .filter((part) => /[^\s,;"]/.test(part) && part.trim().toLowerCase() !== 'none')
    .slice(0, WIDEST_ROW)
    .map((part) => {
      const { cells, spacing } = splitRow(part, stated);
      const isWalled = spacing === 'barred' && cells[0] === '' && cells.at(-1) === '';
      return { number, cells: isWalled ? cells.slice(1, -1) : cells };
    });
}

function checkLabels({ number, text }: Line): void {
  if (!hasSideLabel(text, true)) throw atLine(number, readingError('unknown-label', { text: text.trim() }));
  const hasRemark = splitAtLabels(text).some(
    ([label, values]) => label !== 'counts' && /^ ?\((?:[a-z]{2}|$)/i.test(values),
  );
  if (hasRemark) throw atLine(number, readingError('label-remark'));
}

function collect(
  lines: readonly Line[],
  stated: Stated,
): { sides: Map<Side, Row | undefined>; givens: Row[] } {
  const sides = new Map<Side, Row | undefined>();
  const givens: Row[] = [];
  /** The sides whose label has come, but not their clues. */
  let awaited: Side[] = [];
  const add = (row: Row): unknown =>
    awaited.length > 0 ? sides.set(awaited.shift() as Side, row) : givens.push(row);
  for (const line of lines) {
    const { number, kind, text } = line;
    const isEmptyRow = kind === 'spacer' && givens.length > 0 && givens.length < line.cells.length;
    if (kind === 'label') checkLabels(line);
    else if (kind === 'row' && awaited.length === 0 && /[/|]/.test(text))
      givens.push(...rowsIn(text, number, stated));
    else if (kind === 'row' || isEmptyRow) add(line);
    else awaited = [];
    for (const [label, values] of labelledParts(line)) {
      const rows = rowsIn(values, number, stated);
      awaited = label === 'givens' ? [] : label === 'counts' ? [...SIDES] : [label];
      for (const side of awaited) {
        if (sides.has(side)) throw atLine(number, readingError('side-twice', { side }));
        sides.set(side, undefined);
      }
      if (awaited.length !== 1) rows.forEach(add);
      else if (rows.length > 0) add({ number, cells: rows.flatMap((row) => row.cells) });
    }
  }
  return { sides, givens };
}

function read(lines: readonly Line[], stated: Stated): Reading {
  const { sides, givens: below } = collect(lines, stated);
  const typed = [...sides.values()].filter((row) => row !== undefined);
  if (typed.length + below.length === 0) throw readingError('labels-without-clues');
  const lengths = (typed.length > 0 ? typed : below).map((row) => Math.max(filledCellsOf(row).length, 1));
  const widest = Math.max(...lengths);
  const padded = (row: Row, size: number): string[] =>
    row.cells.slice(0, Math.max(size, filledCellsOf(row).length));
  const size = checkedSize(
    stated.size ?? (typed.length > 0 ? commonest(typed.map((row) => padded(row, widest).length)) : widest),
  );
  // The size may stand alone above the labels.
  const givens = below.filter((row) => row !== lines[0] || filledCellsOf(row).join('') !== String(size));
  const clues = SIDES.flatMap((side) => {
    const row = sides.get(side);
    const cells = row ? padded(row, size) : new Array<string>(size).fill('');
    if (!row || cells.length === size) return cells.map(readClue);
    throw atLine(row.number, readingError('labelled-side-length', { side, count: cells.length, size }));
  });
  const isOneRun = givens.length === 1 && givens[0].cells.length === size * size;
  const cells = isOneRun
    ? givens[0].cells
    : givens.flatMap((row) => requireWidth({ ...row, cells: padded(row, size) }, size));
  if (cells.length > 0 && cells.length !== size * size) {
    throw atLine(givens[0].number, readingError('givens-rows', { count: givens.length, size }));
  }
  const { values, warnings, ...found } = readCells(cells, size, stated, false);
  const missing = SIDES.filter((side) => !sides.has(side));
  if (missing.length > 0) warnings.push(readingWarning('sides-missing', { sides: missing }));
  return { puzzle: { ...puzzleOf(size, clues, values), ...found }, format: 'sides', warnings };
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
  description: 'Labelled sides (top: 2 1 2 4)',
  isBlock: true,
  inBlock(typed, { stated }) {
    const lines = stated.symbols ? typed : withInitialsAsLabels(typed);
    if (lines.find(({ kind }) => kind === 'label' || kind === 'blank')?.kind !== 'label') return undefined;
    const count = countLines(lines);
    return { count, result: attempt(() => read(lines.slice(0, count), stated)) };
  },
  holds: (puzzle) => ['clues', 'givens', ...keysWhere(puzzle, (part) => !part.section)],
  write,
};

// Labelled sides in any order, on one line or several, with or without rows of givens.
import { type Puzzle, SIDES, type Side } from '../../data/puzzle.ts';
import { symbolOf } from '../../data/symbols.ts';
import { readingError } from '../../language/en/errors/reading.ts';
import { sideNamed } from '../../model/key-names.ts';
import { headerPhrases } from '../draw-frame.ts';
import type { Block, Format } from '../format.ts';
import { checkedSize, WIDEST_ROW } from '../limits.ts';
import { atLine, type Context, type Reading, type Setting, type Stated, tryReading } from '../reading.ts';
import { keysWhere } from '../rules.ts';
import { isBlank, isMarkedBlank, readCells } from '../text/cells.ts';
import { areEven, unpadded, usualWidth } from '../text/frame.ts';
import { GIVENS_NAME, hasSideLabel, type Label, splitAtLabels } from '../text/labels.ts';
import { isRow, isWalled, type Line, requireWidth, splitRow, withRulersAsRows } from '../text/line.ts';

type Row = Pick<Line, 'number' | 'cells'>;

const INITIAL = /^\s*([a-z])(?: ?[=:])?(?=[^a-z]+$)/i;
const BARE_GIVENS = /^(?:givens?|grid):?\s*$/i;
/** Cells that follow a dash, or have one between each two, and no other. */
const DASHED = /^-+(?:,[^,-]+){3,}$|^[^,-]+(?:,-,[^,-]+){3,}$/;

const endsRows = ({ kind }: Line): boolean => kind === 'label' || kind === 'blank';
const labelsIn = ({ kind, text }: Line): [Label[], string][] => (kind === 'label' ? splitAtLabels(text) : []);

/** An initial alone could be a symbol, so only a whole set counts. */
function withInitialsAsLabels(lines: readonly Line[]): readonly Line[] {
  const start = Number(lines[0].kind === 'ruler');
  const four = lines.slice(start, start + 4);
  const named = four.map(({ text }) => sideNamed(INITIAL.exec(text)?.[1] ?? ''));
  if (!SIDES.every((side) => named.includes(side))) return lines;
  const texts = four.map(({ text }, at) => text.replace(INITIAL, `${named[at]}:`));
  return lines.toSpliced(start, 4, ...texts.map((text, at): Line => ({ ...four[at], kind: 'label', text })));
}

/** How many of these lines make the first puzzle: the next starts where a label comes again. */
function countLines(lines: readonly Line[]): number {
  const seen = new Set<Label>();
  let rows = 0;
  for (const [at, line] of lines.entries()) {
    const labels = labelsIn(line).flatMap(([meant]) => meant);
    const afterGap = ['blank', 'spacer', 'prose'].includes(lines[at - 1]?.kind);
    const mayRestart = afterGap || SIDES.every((side) => seen.has(side)) || labels.includes([...seen][0]);
    if (mayRestart && labels.some((label) => seen.has(label))) return at;
    if (isRow(line) && rows++ >= line.cells.length && afterGap) return at;
    for (const label of labels) seen.add(label);
  }
  return lines.length;
}

/** On a sheet an empty field is a blank, but it may as well be an indent, padding, or a clue that was dropped. */
function warnOfGaps(sides: Row[], givens: Row[], size: number, { stated, warn }: Context): void {
  const areIndented = (rows: Row[], rest: number): boolean =>
    rows.every(({ cells }) => !cells[0] && cells.length > rest) && rows.some((row) => row.cells.some(Number));
  const isShifted = !stated.size && areIndented([...sides, ...givens], size - 1);
  const [first] = isShifted ? [...sides, ...givens] : areIndented(givens, size) ? givens : [];
  if (first) warn('indent-as-blank', { from: first.number });
  const rows = sides.map(({ cells }) => cells);
  if (!rows.some((cells) => cells.slice(0, size).includes(''))) return;
  const isCut = rows[rows.length - 1][size - 1] === '' && rows.flat().some(isMarkedBlank);
  if (isCut || !areEven(rows)) warn('rows-filled-up');
  else if (rows[0].length > size && !stated.size && !givens[0]) warn('padding-left-out', { size });
}

function rowsIn(text: string, number: number, stated: Stated): Row[] {
  return text
    .split(/\/|[\])}]\s*,?\s*[[({]/)
    .map((part) => part.replace(/[)\]]\.\s*$|[[\](){}]/g, '').replace(/^[ "*]*[,;\t]/, ''))
    .filter((part) => /[^\s,;"]/.test(part) && part.trim().toLowerCase() !== 'none')
    .slice(0, WIDEST_ROW)
    .map((part) => splitRow(part, stated))
    .map((row) => ({ number, cells: isWalled(row) ? row.cells.slice(1, -1) : row.cells }));
}

function collect(lines: readonly Line[], stated: Stated): [sides: Map<Side, Row>, givens: Row[]] {
  const sides = new Map<Side, Row>();
  const givens: Row[] = [];
  let awaited: Side[] = [];
  function add(row: Row): void {
    const side = awaited.shift();
    if (side && sides.has(side)) throw atLine(row.number, readingError('side-twice', { side }));
    if (side) sides.set(side, row);
    else givens.push(row);
  }
  // The empty columns of a sheet that stand before its labels are no part of the rows either.
  const indents = lines.flatMap(({ text }) => /^[\s,;"]*(?=[^\s,;"])/.exec(text) ?? []);
  const margin = Math.min(...indents.map((indent) => indent.replace(/[ "]/g, '').length));
  const allRows = withRulersAsRows(lines);
  for (const line of lines) {
    const { number, kind, text, bracketed } = line;
    const cells = line.cells.slice(line.spacing === 'delimited' ? margin : 0);
    const isEmptyRow = kind === 'spacer' && givens[0] && givens.length < cells.length && text.length > 1;
    if (kind === 'row' && awaited[1] && !bracketed) throw atLine(number, readingError('labels-as-header'));
    if (kind === 'row' && !awaited[0] && /[/|]/.test(text)) givens.push(...rowsIn(text, number, stated));
    else if (allRows.includes(line) || isEmptyRow) add({ number, cells });
    else if (kind !== 'prose') awaited = [];
    const isUnknown = kind === 'label' && !hasSideLabel(text, true);
    if (isUnknown) throw atLine(number, readingError('unknown-label', { text: text.trim() }));
    for (const [meant, rest] of labelsIn(line)) {
      if (/^ ?\((?:[a-z]{2}|$)/i.test(rest)) throw atLine(number, readingError('label-remark'));
      const rows = rowsIn(rest, number, stated);
      const named = meant.filter((label) => label !== 'givens');
      // One row is the label's own. More are shared with the labels before it, as in `left, right = […], […]`.
      awaited = named[0] && rows.length !== 1 ? [...awaited, ...named] : named;
      if (awaited.length !== 1) rows.forEach(add);
      else if (rows.length > 0) add({ number, cells: rows.flatMap((row) => row.cells) });
    }
  }
  return [sides, givens];
}

function read(lines: readonly Line[], context: Context): Reading {
  const { stated, warn } = context;
  const [sides, givens] = collect(lines, stated);
  const typed = [...sides.values()];
  const rows = typed.length > 0 ? typed : givens;
  if (rows.length === 0) throw readingError('labels-without-clues');
  const known = stated.size ?? givens[0]?.cells.length;
  const dashed = typed.filter(({ cells }) => DASHED.test(cells.join()) && cells.length !== known);
  if (dashed.length === SIDES.length && !dashed.some(({ cells }) => cells.includes(`${cells.length}`))) {
    warn('dashes-left-out');
    for (const row of dashed) row.cells = row.cells.filter((cell) => cell[0] !== '-');
  }
  const widest = Math.max(...rows.map((row) => unpadded(row.cells).length));
  const size = checkedSize(stated.size ?? usualWidth(rows.map((row) => unpadded(row.cells, widest))));
  const clues = SIDES.flatMap((side) => {
    const { number = 0, cells = new Array<string>(size).fill('') } = sides.get(side) ?? {};
    const count = unpadded(cells, size).length;
    if (count === size) return cells.slice(0, size);
    throw atLine(number, readingError('labelled-side-length', { side, count, size }));
  });
  const width = unpadded(givens[0]?.cells ?? [], size ** 2).length === size ** 2 ? size ** 2 : size;
  const cells = givens.flatMap((row) => requireWidth(row, width));
  const tally = { count: givens.length, size };
  const lacksCells = cells.length !== size * size;
  if (givens[0] && lacksCells) throw atLine(givens[0].number, readingError('givens-rows', tally));
  if (lacksCells && lines.some(({ text }) => BARE_GIVENS.test(text))) warn('givens-rows', tally);
  warnOfGaps(typed, givens, size, context);
  const missing = SIDES.filter((side) => !sides.has(side));
  if (missing.length > 0) warn('sides-missing', { sides: missing });
  if (!stated.kind && clues.every(isBlank)) warn('boxes-assumed', { size });
  return { puzzle: readCells(size, { clues, cells }, context), format: 'sides' };
}

function readFirst(lines: readonly Line[], count: number, setting: Setting): Block {
  return { count, result: tryReading(setting, (context) => read(lines.slice(0, count), context)) };
}

function write(puzzle: Puzzle): string {
  const row = (values: number[]): string => values.map((one) => (one ? symbolOf({}, one) : '.')).join(' ');
  const clues = SIDES.map((side) => `${side}: ${row(puzzle[side] ?? new Array(puzzle.size).fill(0))}`);
  const givens = puzzle.givens ? ['givens:', ...puzzle.givens.map(row)] : [];
  return [headerPhrases({ ...puzzle, symbols: undefined }).join(', '), ...clues, ...givens].join('\n');
}

export const sides: Format<'sides'> = {
  name: 'sides',
  isBlock: true,
  inBlock(typed, setting) {
    const lines = setting.stated.symbols ? typed : withInitialsAsLabels(typed);
    const first = lines.find(endsRows);
    // In code, givens that fit may come first, in a paragraph of their own.
    const areGivensFirst = lines[0].text === GIVENS_NAME && lines.filter(endsRows)[1]?.kind === 'label';
    if (first?.kind !== 'label' && !areGivensFirst) return undefined;
    const whole = readFirst(lines, countLines(lines), setting);
    if (!(whole.result instanceof Error)) return whole;
    if (first?.kind === 'blank') return undefined;
    // Words before rows announce the givens, unless the rows do not fit: then they are the next puzzle's title.
    const title = lines.findIndex(({ kind }, at) => kind === 'prose' && lines[at + 1]?.kind !== 'label');
    return title > 0 && title < whole.count - 1 ? readFirst(lines, title, setting) : whole;
  },
  holds: (puzzle) => ['clues', 'givens', ...keysWhere(puzzle, (part) => !part.section)],
  write,
};

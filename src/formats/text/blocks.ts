// Decides how many typed lines make the next puzzle, and reads them.
//
// A blank line usually ends a puzzle, but people also put them between the bands of a Sudoku. So the longest
// run of paragraphs that could still be square is tried first, then shorter ones.
import { PuzzleError } from '../../data/errors.ts';
import { statedOrder } from '../clue-list.ts';
import { attempt, type Context, LineError, type Reading } from '../records.ts';
import { CellError } from './cells.ts';
import { barredTable } from './layouts/barred.ts';
import { sheetTable } from './layouts/sheet.ts';
import { spacedTable } from './layouts/spaced.ts';
import { countPuzzlekitLines, readPuzzlekit } from './puzzlekit.ts';
import { countSideLines, readSides } from './sides.ts';
import { commonest, readTable, type Table } from './table.ts';
import type { TypedLine } from './typed-line.ts';
import { isPlausibleLine, readWholeLine, SHORTEST_LIKELY_LIST } from './whole-line.ts';
import { filledCellsOf, isWrappedList, readWrappedList } from './wrapped-list.ts';

export interface Block {
  /** The lines used up. */
  count: number;
  /** With `lines`, each row is a puzzle of its own; with `nothing`, there is no row. */
  result: Reading | PuzzleError | 'lines' | 'nothing';
}

function isRow({ kind }: TypedLine): boolean {
  return kind === 'row';
}

function paragraphLength(lines: readonly TypedLine[]): number {
  const end = lines.findIndex(({ kind }) => kind === 'blank');
  return end < 0 ? lines.length : end;
}

/** In a packed grid whose blanks are dashes, an empty row looks like a ruler. */
function rowsOf(lines: readonly TypedLine[]): TypedLine[] {
  const rows = lines.filter(isRow);
  const width = rows[0].cells.length;
  const dashes = rows.flatMap(({ cells }) => cells).find((cell) => cell === '-' || cell === '_');
  const more = lines.filter(
    (line) => isRow(line) || (line.cells.length === width && line.cells[0] === dashes),
  );
  return rows.length < width && more.length === width ? more : rows;
}

function tableOf(lines: readonly TypedLine[], context: Context): Table {
  const rows = lines.filter(isRow);
  const enough = Math.max(1, Math.min(rows.length - 2, rows.length / 2));
  const has = (layout: TypedLine['layout']): boolean =>
    rows.filter((row) => row.layout === layout).length >= enough;
  const rowsAnd = (kind: TypedLine['kind']): TypedLine[] =>
    lines.filter((line) => isRow(line) || line.kind === kind);
  if (has('barred')) return barredTable(rowsAnd('ruler'), context.rules.size !== undefined);
  return has('delimited')
    ? { ...sheetTable(rowsAnd('spacer'), context), isSheet: true }
    : spacedTable(rowsOf(lines));
}

function readSquare(lines: readonly TypedLine[], context: Context): Reading | PuzzleError {
  const result = attempt(() => readTable(tableOf(lines, context), context));
  if (!(result instanceof CellError)) return result;
  const holder = lines.find((line) => isRow(line) && line.cells.includes(result.cell));
  return holder ? new LineError(holder.number, result.message) : result;
}

/** The size, or the puzzle's number, may stand alone on a first line. */
function readNumberedSquare(lines: readonly TypedLine[], context: Context): Reading | PuzzleError {
  const whole = readSquare(lines, context);
  const rest = lines.slice(1);
  const next = rest.find(({ kind }) => kind !== 'blank');
  const isNumbering =
    /^(\d{1,4})(?: \1)?[\s,;]*$/.test(lines[0].text) && next !== undefined && next.kind !== 'ruler';
  return whole instanceof PuzzleError && isNumbering && rest.some(isRow) ? readSquare(rest, context) : whole;
}

/** Where paragraphs end, for as long as there are not too many rows for a square. */
function possibleEnds(lines: readonly TypedLine[]): number[] {
  const ends: number[] = [];
  let rows = 0;
  let width = 0;
  for (let at = 0; at <= lines.length && lines[at]?.kind !== 'label'; at++) {
    if (at === lines.length || lines[at].kind === 'blank') ends.push(at);
    else if (isRow(lines[at])) {
      width = Math.max(width, lines[at].cells.length);
      if (++rows > width + 3 && ends.length > 0) break;
    }
  }
  return ends;
}

/** A paragraph in which each row is a puzzle. As many rows as each has numbers are one grid instead. */
function isRunOfLines(rows: readonly TypedLine[], context: Context): boolean {
  if (context.wantsGrid) return false;
  const widths = rows.map(({ cells }) => cells.findLastIndex(Boolean) + 1);
  const width = commonest(widths);
  const plausible = rows.filter(isPlausibleLine).length;
  const areAllPlausible = plausible === rows.length;
  // Four rows may instead be the four sides of one list.
  if (statedOrder(context) && (context.format || areAllPlausible)) return rows.length !== 4 || plausible > 0;
  // The rows of a sparse grid can pass for the lists of a 1×1 or 2×2.
  if (width < SHORTEST_LIKELY_LIST) return areAllPlausible && rows.length > width;
  if (rows.length !== Math.max(width, ...rows.map(({ cells }) => cells.length)))
    return plausible >= rows.length / 2;
  const isUneven = widths.some((other) => other !== width);
  return plausible >= rows.length - 2 && (isUneven || rows.every((row) => row.bracketed));
}

/** Grids that follow each other with no blank line between them. */
function readStacked(lines: readonly TypedLine[], context: Context): Block | undefined {
  const rows = lines.filter(isRow);
  const sample = rows.slice(1, 4);
  if (sample.length < 3) return undefined;
  const isWalled = sample.every(({ layout, cells }) => layout === 'barred' && !cells[0] && !cells.at(-1));
  const height = commonest(sample.map(({ cells }) => cells.length)) - (isWalled ? 2 : 0);
  const counted = lines.slice(lines.indexOf(rows[0])).filter((line) => isRow(line) || line.kind === 'spacer');
  if (height < 4 || counted.length < 2 * height - 2 || !counted.slice(height).some(isRow)) return undefined;
  const count = lines.indexOf(counted[height - 1]) + 1;
  const result = readSquare(lines.slice(0, count), context);
  if (result instanceof PuzzleError || lines[count]?.kind === 'spacer') return { count, result };
  const warning = `no blank line separates the puzzles, so each was taken to be ${height} rows`;
  return { count, result: { ...result, warnings: [...(result.warnings ?? []), warning] } };
}

function areFourSides(rows: readonly TypedLine[]): boolean {
  const areEqual = (lists: string[][]): boolean => lists.every(({ length }) => length === lists[0].length);
  return rows.length === 4 && (areEqual(rows.map(({ cells }) => cells)) || areEqual(rows.map(filledCellsOf)));
}

/** One clue list, written a side to a line. */
function readFourLines(rows: readonly TypedLine[], context: Context): Reading {
  return readWholeLine({ ...rows[0], cells: rows.flatMap(filledCellsOf) }, context);
}

/** A whole clue list, too wide for a square of so few rows. */
function isListAmong(row: TypedLine, rowCount: number): boolean {
  const isWide = row.cells.length >= Math.max(SHORTEST_LIKELY_LIST, rowCount + 3);
  return isWide && !row.cells.includes('') && isPlausibleLine(row);
}

function readSquareBlock(lines: readonly TypedLine[], length: number, context: Context): Block {
  const rows = lines.slice(0, length).filter(isRow);
  const failures: Block[] = [];
  for (const count of possibleEnds(lines).reverse()) {
    const part = lines.slice(0, count);
    if (part.filter(isRow).length < 2 && !part.some(({ kind }) => kind === 'ruler' || kind === 'spacer'))
      continue;
    const result = readNumberedSquare(part, context);
    if (!(result instanceof PuzzleError)) return { count, result };
    failures.push({ count, result });
  }
  const isLoose = rows.every(({ layout }) => layout !== 'barred');
  const isShort =
    rows.length <= 3 &&
    (rows.every(({ cells }) => cells.length >= SHORTEST_LIKELY_LIST) || rows.every(isPlausibleLine));
  const areLists =
    rows.some(({ bracketed }) => bracketed) &&
    rows.every(({ cells }) => cells.length >= SHORTEST_LIKELY_LIST);
  const holdsList = rows.some((row) => isListAmong(row, rows.length));
  if (failures.length === 0 || (isLoose && (isShort || holdsList)) || areLists)
    return { count: length, result: 'lines' };
  const isFragment = rows.length < rows[0].cells.length / 2;
  return readStacked(lines.slice(0, length), context) ?? failures[isFragment ? 0 : failures.length - 1];
}

/** `lines` starts with a line that is not blank, and reaches beyond the end of any one puzzle. */
export function readBlock(lines: readonly TypedLine[], context: Context): Block {
  const length = paragraphLength(lines);
  const paragraph = lines.slice(0, length);
  if (paragraph.some(({ kind }) => kind === 'label')) {
    const count = countSideLines(lines);
    return { count, result: attempt(() => readSides(lines.slice(0, count), context)) };
  }
  const rows = paragraph.filter(isRow);
  if (rows.length === 0) return { count: length, result: 'nothing' };
  const start = lines.indexOf(rows[0]);
  const kit = countPuzzlekitLines(lines.slice(start));
  if (kit > 0) {
    return {
      count: start + kit,
      result: attempt(() => readPuzzlekit(lines.slice(start, start + kit), context)),
    };
  }
  if (!context.wantsGrid && isWrappedList(rows)) {
    return { count: length, result: attempt(() => readWrappedList(rows, context)) };
  }
  if (isRunOfLines(rows, context)) return { count: length, result: 'lines' };
  if (statedOrder(context) && areFourSides(rows)) {
    return { count: length, result: attempt(() => readFourLines(rows, context)) };
  }
  return readSquareBlock(lines, length, context);
}

// A block of text once its layout is undone: a square of cells, which is a frame or a bare grid.
import { PuzzleError } from '../../data/errors.ts';
import { MAX_SIZE, type Puzzle } from '../../data/puzzle.ts';
import { counted, quoted } from '../../language/en/names.ts';
import { type Context, LineError, type Reading } from '../records.ts';
import { checkedSize, inRows, puzzleOf, usualBox } from '../shapes.ts';
import { CLASSIC_SIZES, readGrid } from '../sudoku/grid.ts';
import { isBlank, readCells, readClue, wholeNumber } from './cells.ts';
import { cornersOf, splitFrame } from './frame.ts';

export const WIDEST_ROW: number = MAX_SIZE + 2;

export interface Row {
  number: number;
  cells: string[];
}

export interface Table {
  rows: string[][];
  /** Whether the outer rows and columns are clues, if the layout itself tells. */
  framed?: boolean;
  /** The width of the boxes that are drawn. */
  boxWidth?: number;
  isSheet?: boolean;
  warnings?: string[];
}

/** Of equally common numbers, the largest. */
export function commonest(numbers: readonly number[]): number {
  const counts = new Map<number, number>();
  for (const number of numbers) counts.set(number, (counts.get(number) ?? 0) + 1);
  return [...counts].sort(([a, aCount], [b, bCount]) => bCount - aCount || b - a)[0][0];
}

export function widthError({ number, cells }: Row, width: number): LineError {
  const gap = Math.abs(cells.length - width);
  const amount = gap === 1 ? 'one cell' : `${gap} cells`;
  const fault = cells.length < width ? 'short' : 'too long';
  return new LineError(number, `this row is ${amount} ${fault}: it has ${cells.length}, but needs ${width}`);
}

export function requireWidth(row: Row, width: number): string[] {
  if (row.cells.length !== width) throw widthError(row, width);
  return row.cells;
}

/** The rows would be square with one more. */
export class RowShortError extends PuzzleError {}

export function notSquare(height: number, width: number): PuzzleError {
  const sides = height === 4 ? '; if these are the four sides, label them ("top: …") or give --order' : '';
  const Fault = height === width - 1 ? RowShortError : PuzzleError;
  return new Fault(
    `${counted(height, 'row')} of ${counted(width, 'cell')} make neither a grid nor a frame of clues, which are both square${sides}`,
  );
}

/** Clues may repeat along a side, but heights never do. */
export function hasRepeat(cells: readonly string[]): boolean {
  const numbers = cells.filter(Number);
  return new Set(numbers).size < numbers.length;
}

function isCorner(cell: string): boolean {
  return isBlank(cell) || /^[x+#\\/]$/i.test(cell);
}

export function hasBlankCorners(rows: readonly string[][]): boolean {
  return rows.length > 2 && cornersOf(rows).every(isCorner);
}

/** Blank corners, and nothing too tall for the puzzle inside. */
export function fitsFrame(rows: readonly string[][], { rules }: Context): boolean {
  if (!hasBlankCorners(rows)) return false;
  const size = rows.length - 2;
  const { clues, cells } = splitFrame(rows);
  const fits = (cell: string): boolean => isCorner(cell) || wholeNumber(cell) <= size;
  return (rules.sums === true || clues.every(fits)) && (rules.symbols !== undefined || cells.every(fits));
}

/** A frame with a mistyped clue or given must get its error, not pass as a larger grid. */
function isFaultyFrame(rows: readonly string[][]): boolean {
  const letters = rows.flat().filter((cell) => /^[a-wyz]$/i.test(cell));
  if (!hasBlankCorners(rows) || letters.length > 1) return false;
  const { clues, cells } = splitFrame(rows);
  const size = rows.length - 2;
  const repeats = inRows(clues, size).filter(hasRepeat).length;
  if (repeats > 1 || !usualBox(rows.length)) return true;
  const fitsInside = cells.every((cell) => isBlank(cell) || wholeNumber(cell) <= size);
  return fitsInside && (repeats > 0 || cells.every(isBlank));
}

function isFrame({ rows, framed }: Table, context: Context): boolean {
  const { format, rules } = context;
  if (framed !== undefined) return framed;
  if (rules.size === rows.length || rules.size === rows.length - 2) return rules.size < rows.length;
  if (format === 'sudoku' || format === 'sdk' || rules.kind === 'sudoku') return false;
  if (format === 'text' || format === 'csv') return hasBlankCorners(rows);
  return fitsFrame(rows, context) || isFaultyFrame(rows);
}

function boxOf(size: number, width: number | undefined): Puzzle['box'] {
  return width && width > 1 && width < size && size % width === 0 ? [width, size / width] : undefined;
}

function mayBeSudoku(rows: readonly string[][]): boolean {
  if (rows.length === 4 || CLASSIC_SIZES.includes(rows.length)) return true;
  const { clues, cells } = splitFrame(rows);
  return (
    usualBox(rows.length) !== undefined &&
    !inRows(clues, rows.length - 2).some(hasRepeat) &&
    cells.filter(Number).length > 2
  );
}

/** Printed Sudokus often number their columns, and number or letter their rows. */
function areCoordinates(clues: readonly string[], size: number): boolean {
  const [top, bottom, left, right] = inRows(clues, size);
  const counts = (side: string[]): boolean =>
    side.every((cell, at) => cell === String(at + 1) || /^[a-z]$/i.test(cell));
  return counts(top) && counts(left) && [...bottom, ...right].every(isBlank);
}

function readFrame(table: Table, context: Context): Reading {
  const { rules, format } = context;
  const size = checkedSize(table.rows.length - 2);
  const stray = cornersOf(table.rows).find((cell) => !isCorner(cell));
  if (stray) throw new PuzzleError(`a corner of the frame holds ${quoted(stray)}, but must be blank`);
  const { clues, cells } = splitFrame(table.rows);
  const box = rules.box ? undefined : boxOf(size, table.boxWidth);
  if (box && areCoordinates(clues, size)) return { ...readGrid(cells, context, box), format: 'sdk' };
  const { values, warnings, ...found } = readCells(cells, size, context, false);
  const puzzle: Puzzle = { ...puzzleOf(size, clues.map(readClue), values), ...found };
  if (box) {
    puzzle.box = box;
    warnings.push(`the lines inside the frame were read as Sudoku boxes, ${box[0]} wide and ${box[1]} tall`);
  }
  const outer = size + 2;
  if (!table.framed && !format && !rules.size && mayBeSudoku(table.rows)) {
    warnings.push(
      `read as a ${size}×${size} in its frame of clues, since the corners are blank and nothing is above ${size}; use --format sudoku for a ${outer}×${outer} Sudoku`,
    );
  }
  return { puzzle, format: 'text', warnings };
}

function readBareGrid({ rows, boxWidth }: Table, context: Context): Reading {
  const size = rows.length;
  const reading = readGrid(rows.flat(), context, boxOf(size, boxWidth));
  const warnings = [...(reading.warnings ?? [])];
  const mayBeLists =
    size % 4 === 0 && rows.flat().every((cell) => wholeNumber(cell) <= Math.max(4, size / 4));
  if (mayBeLists && !context.format && !context.rules.size) {
    const other = size === 4 ? 'the four sides of a puzzle' : `${size} clue lists`;
    warnings.push(
      `${size} lines of ${size} numbers were read as one grid; if they are ${other}, give --order`,
    );
  }
  return { ...reading, format: reading.puzzle.box ? 'sdk' : 'text', warnings };
}

/** Some puzzles have clues only above and on the left, and are typed with no room for the others. */
function withLowerSides(table: Table, context: Context): Table {
  const { rows } = table;
  const { format, rules } = context;
  const isGrid =
    format === 'sudoku' || rules.kind === 'sudoku' || rules.size === rows.length || rows.length === 9;
  if (
    table.framed !== undefined ||
    isGrid ||
    rows.length < 4 ||
    hasBlankCorners(rows) ||
    !isCorner(rows[0][0])
  )
    return table;
  const isTall = (cell: string): boolean => !isBlank(cell) && !(wholeNumber(cell) < rows.length);
  if (![rows[0], rows.map((row) => row[0])].some(hasRepeat) || rows.flat().slice(1).some(isTall))
    return table;
  const warning = 'the first row and column were read as the top and left clues; the other sides have none';
  return {
    rows: [...rows.map((row) => [...row, '']), new Array<string>(rows.length + 1).fill('')],
    framed: true,
    warnings: [...(table.warnings ?? []), warning],
  };
}

export function readTable(typed: Table, context: Context): Reading {
  const table = withLowerSides(typed, context);
  const reading = isFrame(table, context) ? readFrame(table, context) : readBareGrid(table, context);
  const format = typed.isSheet && reading.format === 'text' ? 'csv' : reading.format;
  return { ...reading, format, warnings: [...(table.warnings ?? []), ...(reading.warnings ?? [])] };
}

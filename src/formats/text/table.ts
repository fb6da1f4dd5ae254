// A block of text once its layout is undone: a square of cells, which is a frame or a bare grid.
import { PuzzleError } from '../../model/errors.ts';
import { counted, quoted } from '../../model/names.ts';
import type { Puzzle } from '../../model/puzzle.ts';
import { type Context, LineError, type Reading } from '../records.ts';
import { checkedSize, puzzleOf } from '../shapes.ts';
import { CLASSIC_SIZES, readGrid } from '../sudoku/grid.ts';
import { isBlank, readCells, readClue, wholeNumber } from './cells.ts';
import { cornersOf, splitFrame } from './frame.ts';

export interface Row {
  number: number;
  cells: string[];
}

export interface Table {
  rows: string[][];
  /** The layout itself sets the clues apart from the cells. */
  framed?: boolean;
  /** The width of the boxes that are drawn. */
  boxWidth?: number;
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

export function notSquare(height: number, width: number): PuzzleError {
  const sides = height === 4 ? '; if these are the four sides, label them ("top: …") or give --order' : '';
  return new PuzzleError(
    `${counted(height, 'row')} of ${counted(width, 'cell')} make neither a grid nor a frame of clues, which are both square${sides}`,
  );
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

/** A frame with a mistyped clue must get its error, not pass as a larger grid. */
function isFaultyFrame(rows: readonly string[][]): boolean {
  if (!hasBlankCorners(rows)) return false;
  const { clues, cells } = splitFrame(rows);
  const size = rows.length - 2;
  if (cells.some((cell) => !isBlank(cell) && !(wholeNumber(cell) <= size))) return false;
  const sides = [0, 1, 2, 3].map((side) => clues.slice(side * size, (side + 1) * size).filter(Number));
  return (
    cells.every(isBlank) ||
    sides.some((side) => new Set(side).size < side.length) ||
    ![4, 6, 8, 9, 12, 16, 25].includes(rows.length)
  );
}

function isFrame({ rows, framed }: Table, context: Context): boolean {
  const { format, rules } = context;
  if (framed) return true;
  if (rules.size === rows.length || rules.size === rows.length - 2) return rules.size < rows.length;
  if (format === 'sudoku' || format === 'sdk' || rules.kind === 'sudoku') return false;
  if (format === 'text' || format === 'csv') return hasBlankCorners(rows);
  return fitsFrame(rows, context) || isFaultyFrame(rows);
}

function boxOf(size: number, width: number | undefined): Puzzle['box'] {
  return width && width > 1 && width < size && size % width === 0 ? [width, size / width] : undefined;
}

function readFrame(table: Table, context: Context): Reading {
  const { rules, format } = context;
  const size = checkedSize(table.rows.length - 2);
  const stray = cornersOf(table.rows).find((cell) => !isCorner(cell));
  if (stray) throw new PuzzleError(`a corner of the frame holds ${quoted(stray)}, but must be blank`);
  const { clues, cells } = splitFrame(table.rows);
  const { values, warnings, ...found } = readCells(cells, size, context, false);
  const puzzle: Puzzle = { ...puzzleOf(size, clues.map(readClue), values), ...found };
  const box = rules.box ? undefined : boxOf(size, table.boxWidth);
  if (box) {
    puzzle.box = box;
    warnings.push(`the lines inside the frame were read as Sudoku boxes, ${box[0]} wide and ${box[1]} tall`);
  }
  const outer = size + 2;
  if (!table.framed && !format && !rules.size && (outer === 4 || CLASSIC_SIZES.includes(outer))) {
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

export function readTable(table: Table, context: Context): Reading {
  const reading = isFrame(table, context) ? readFrame(table, context) : readBareGrid(table, context);
  return { ...reading, warnings: [...(table.warnings ?? []), ...(reading.warnings ?? [])] };
}

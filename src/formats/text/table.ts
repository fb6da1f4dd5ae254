// Typed rows once their spacing is undone: a square of cells, which is a frame or a bare grid.
import { usualBox } from '../../data/box-shapes.ts';
import type { Message, PuzzleError } from '../../data/errors.ts';
import type { Puzzle } from '../../data/puzzle.ts';
import { readingError, readingWarning } from '../../language/en/errors/reading.ts';
import { inRows, puzzleOf } from '../flat.ts';
import { readGrid, USUAL_SIZES } from '../known/sudoku.ts';
import { checkedSize } from '../limits.ts';
import { atLine, type Context, type Reading, warned } from '../reading.ts';
import { partsOf } from '../rules.ts';
import { hasRepeat, isBlank, readCells, readClue, wholeNumber } from './cells.ts';
import { cornersOf, fitsFrame, hasBlankCorners, isCorner, splitFrame } from './frame.ts';
import type { Line } from './line.ts';

export type Row = Pick<Line, 'number' | 'cells'>;

export interface Table {
  rows: string[][];
  /** Whether the outer rows and columns are clues, if the spacing itself tells. */
  framed?: boolean;
  /** The width of the boxes that are drawn. */
  boxWidth?: number;
  warnings?: readonly Message[];
}

/** Of equally common numbers, the largest. */
export function commonest(numbers: readonly number[]): number {
  const counts = new Map<number, number>();
  for (const number of numbers) counts.set(number, (counts.get(number) ?? 0) + 1);
  return [...counts].sort(([a, aCount], [b, bCount]) => bCount - aCount || b - a)[0][0];
}

export function requireWidth({ number, cells }: Row, width: number): string[] {
  if (cells.length === width) return cells;
  throw atLine(number, readingError('row-width', { count: cells.length, width }));
}

export function notSquare(height: number, width: number): PuzzleError {
  return readingError('not-square', { height, width });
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

function isFrame({ rows, framed }: Table, { format, stated }: Context): boolean {
  if (framed !== undefined) return framed;
  if (stated.size === rows.length || stated.size === rows.length - 2) return stated.size < rows.length;
  if (format === 'sudoku' || format === 'sdk' || stated.kind === 'sudoku') return false;
  if (format === 'text' || format === 'csv') return hasBlankCorners(rows);
  // With not one number, nothing suggests clues.
  if (rows.flat().every(isBlank) && usualBox(rows.length)) return false;
  return fitsFrame(rows, stated) || isFaultyFrame(rows);
}

function mayBeSudoku(rows: readonly string[][]): boolean {
  if (rows.length === 4 || USUAL_SIZES.includes(rows.length)) return true;
  const { clues, cells } = splitFrame(rows);
  const isLikely = cells.filter(Number).length > 2 || !clues.some(Number);
  return isLikely && usualBox(rows.length) !== undefined && !inRows(clues, rows.length - 2).some(hasRepeat);
}

/** Bars mark boxes, unless a rule of the puzzle is drawn with walls. */
function drawnBox(size: number, { boxWidth: width }: Table, { stated }: Context): Puzzle['box'] {
  const isBox = width && width > 1 && width < size && size % width === 0;
  return isBox && !partsOf(stated).some((part) => part.areas) ? [width, size / width] : undefined;
}

/** Printed Sudokus often number their columns, and number or letter their rows. */
function areCoordinates(clues: readonly string[], size: number): boolean {
  const [top, bottom, left, right] = inRows(clues, size);
  const counts = (side: string[]): boolean =>
    side.every((cell, at) => cell === String(at + 1) || /^[a-z]$/i.test(cell));
  return counts(top) && counts(left) && [...bottom, ...right].every(isBlank);
}

function readFrame(table: Table, context: Context): Reading {
  const { stated, format } = context;
  const size = checkedSize(table.rows.length - 2);
  const stray = cornersOf(table.rows).find((cell) => !isCorner(cell));
  if (stray) throw readingError('corner-not-blank', { cell: stray });
  const { clues, cells } = splitFrame(table.rows);
  const box = stated.box ? undefined : drawnBox(size, table, context);
  if (box && areCoordinates(clues, size)) return { ...readGrid(cells, stated, box), format: 'sdk' };
  const { values, warnings, ...found } = readCells(cells, size, stated, false);
  const puzzle: Puzzle = { ...puzzleOf(size, clues.map(readClue), values), ...found, ...(box && { box }) };
  if (box) warnings.push(readingWarning('boxes-drawn', { box }));
  const isSettled = table.framed || format || stated.size;
  if (!isSettled && mayBeSudoku(table.rows)) warnings.push(readingWarning('frame-or-sudoku', { size }));
  return { puzzle, format: 'text', warnings };
}

function readBareGrid(table: Table, context: Context): Reading {
  const size = table.rows.length;
  const cells = table.rows.flat();
  const grid = readGrid(cells, context.stated, drawnBox(size, table, context));
  const reading = { ...grid, format: grid.puzzle.box ? 'sdk' : 'text' };
  const mayBeLists = size % 4 === 0 && cells.every((cell) => wholeNumber(cell) <= Math.max(4, size / 4));
  const isSettled = context.format || context.stated.size;
  return mayBeLists && !isSettled ? warned(reading, readingWarning('grid-or-lists', { size })) : reading;
}

/** Some puzzles have clues only above and on the left, and are typed with no room for the others. */
function withLowerSides(table: Table, { format, stated }: Context): Table {
  const { rows, framed } = table;
  const size = rows.length;
  const isGrid = format === 'sudoku' || stated.kind === 'sudoku' || stated.size === size || size === 9;
  if (framed !== undefined || isGrid || size < 4 || hasBlankCorners(rows) || !isCorner(rows[0][0]))
    return table;
  const isTall = (cell: string): boolean => !isBlank(cell) && !(wholeNumber(cell) < size);
  if (![rows[0], rows.map((row) => row[0])].some(hasRepeat) || rows.flat().slice(1).some(isTall))
    return table;
  const frame = [...rows, rows.map(() => '')].map((row) => [...row, '']);
  return warned({ ...table, rows: frame, framed: true }, readingWarning('two-sides-only'));
}

export function readTable(typed: Table, context: Context): Reading {
  const table = withLowerSides(typed, context);
  const reading = isFrame(table, context) ? readFrame(table, context) : readBareGrid(table, context);
  return { ...reading, warnings: [...(table.warnings ?? []), ...(reading.warnings ?? [])] };
}

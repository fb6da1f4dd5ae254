// Typed rows once their spacing is undone: a square of cells, which is a frame or a bare grid.
import { usualBox } from '../../data/box-shapes.ts';
import type { Puzzle } from '../../data/puzzle.ts';
import { readingError } from '../../language/en/errors/reading.ts';
import { inRows, joined } from '../flat.ts';
import { readGrid, USUAL_SIZES } from '../known/sudoku.ts';
import { checkedSize } from '../limits.ts';
import type { Context, Reading } from '../reading.ts';
import { hasWalls } from '../rules.ts';
import { hasRepeat, isBlank, readCells, wholeNumber } from '../text/cells.ts';
import { cornersOf, fitsFrame, hasBlankCorners, isCorner, splitFrame } from '../text/frame.ts';

export interface Table {
  rows: string[][];
  /** Whether the outer rows and columns are clues, if the spacing itself tells. */
  framed?: boolean;
  /** The width of the boxes that are drawn. */
  boxWidth?: number;
}

/** A frame with a mistyped clue or given must get its error, not pass as a larger grid. */
function isFaultyFrame(rows: readonly string[][]): boolean {
  const letters = joined(rows).filter((cell) => /^[a-wyz]$/i.test(cell));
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
  if (format === 'sudoku' || format === 'sdk' || /^(?:sudoku|latin)/.test(stated.kind ?? '')) return false;
  if (format === 'text' || format === 'csv') return hasBlankCorners(rows);
  // With not one number, nothing suggests clues.
  if (!stated.kind && joined(rows).every(isBlank) && usualBox(rows.length)) return false;
  return fitsFrame(rows, stated) || isFaultyFrame(rows);
}

function mayBeSudoku(rows: readonly string[][]): boolean {
  if (rows.length === 4 || USUAL_SIZES.includes(rows.length)) return true;
  const { clues, cells } = splitFrame(rows);
  const isLikely = cells.filter(Number).length > 2 && usualBox(rows.length) !== undefined;
  return isLikely && !inRows(clues, rows.length - 2).some(hasRepeat);
}

export function isBoxWidth(width: number, size: number): boolean {
  return width > 1 && width < size && size % width === 0;
}

/** Bars mark boxes, unless a rule of the puzzle is drawn with walls. */
function drawnBox(size: number, { boxWidth: width = 0 }: Table, { stated }: Context): Puzzle['box'] {
  return isBoxWidth(width, size) && !hasWalls(stated) ? [width, size / width] : undefined;
}

/** Printed Sudokus often number their columns, and number or letter their rows. */
function areCoordinates(clues: readonly string[], size: number): boolean {
  const [top, bottom, left, right] = inRows(clues, size);
  const counts = (side: string[]): boolean =>
    side.every((cell, at) => cell === String(at + 1) || /^[a-z]$/i.test(cell));
  return counts(top) && counts(left) && [...bottom, ...right].every(isBlank);
}

function readFrame(table: Table, context: Context): Reading {
  const { stated, format, warn } = context;
  const size = checkedSize(table.rows.length - 2);
  const stray = cornersOf(table.rows).find((cell) => !isCorner(cell));
  if (stray) throw readingError('corner-not-blank', { cell: stray });
  const { clues, cells } = splitFrame(table.rows);
  const box = stated.box ? undefined : drawnBox(size, table, context);
  if (box && areCoordinates(clues, size)) return { ...readGrid(cells, context, box), format: 'sdk' };
  if (box) warn('boxes-drawn', { box });
  else if (!stated.kind && clues.every(isBlank)) warn('boxes-assumed', { size });
  if (!table.framed && !format && !stated.size && mayBeSudoku(table.rows)) warn('frame-or-sudoku', { size });
  return { puzzle: { ...readCells(size, clues, cells, context), ...(box && { box }) }, format: 'text' };
}

/** Some puzzles have clues only above and on the left, and are typed with no room for the others. */
function lacksLowerSides({ rows, framed }: Table, { format, stated, warn }: Context): boolean {
  const size = rows.length;
  const isGrid = format === 'sudoku' || stated.kind === 'sudoku' || stated.size === size;
  if (framed !== undefined || isGrid || size < 4 || !isCorner(rows[0][0]) || fitsFrame(rows, stated))
    return false;
  if (joined(rows).some((cell) => !isCorner(cell) && !(wholeNumber(cell) < size))) return false;
  if (size === 9 && rows[0][0] === '') warn('sudoku-or-cut-frame');
  return size !== 9 && !hasBlankCorners(rows) && [rows[0], rows.map((row) => row[0])].some(hasRepeat);
}

export function readTable(table: Table, context: Context): Reading {
  const { rows } = table;
  const size = rows.length;
  if (rows[0].length !== size) throw readingError('not-square', { height: size, width: rows[0].length });
  if (lacksLowerSides(table, context)) {
    context.warn('two-sides-only');
    const widened = [...rows, rows.map(() => '')].map((row) => [...row, '']);
    return readFrame({ rows: widened, framed: true }, context);
  }
  if (isFrame(table, context)) return readFrame(table, context);
  const { puzzle } = readGrid(joined(rows), context, drawnBox(size, table, context));
  const mayBeLists =
    size % 4 === 0 && joined(rows).every((cell) => wholeNumber(cell) <= Math.max(4, size / 4));
  if (mayBeLists && !context.format && !context.stated.size) context.warn('grid-or-lists', { size });
  return { puzzle, format: puzzle.box ? 'sdk' : 'text' };
}

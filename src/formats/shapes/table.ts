// Typed rows once their spacing is undone: a square of cells, which is a frame or a bare grid.
import { usualBox } from '../../data/box-shapes.ts';
import type { Puzzle } from '../../data/puzzle.ts';
import { readingError } from '../../language/en/errors/reading.ts';
import { joined } from '../flat.ts';
import { readGrid, USUAL_SIZES } from '../known/sudoku.ts';
import { checkedSize } from '../limits.ts';
import type { Context, Reading, Stated } from '../reading.ts';
import { hasWalls } from '../rules.ts';
import { hasRepeat, isBlank, readCells, wholeNumber } from '../text/cells.ts';
import { cornersOf, fitsFrame, hasBlankCorners, isCorner, sidesOf, splitFrame } from '../text/frame.ts';
import { counts } from './numbering.ts';

export interface Table {
  rows: string[][];
  /** Whether the outer rows and columns are clues, if the spacing itself tells. */
  framed?: boolean;
  /** The rows are items of a list, in which a program may as well keep only the givens. */
  listed?: boolean;
  /** The width of the boxes that are drawn. */
  boxWidth?: number;
}

/** A frame with a mistyped clue or given must get its error, not pass as a larger grid. */
function isFaultyFrame(rows: readonly string[][], listed?: boolean): boolean {
  const letters = joined(rows).filter((cell) => /^[a-wyz]$/i.test(cell));
  if (!hasBlankCorners(rows) || letters.length > 1 || rows.length === 4) return false;
  const { cells } = splitFrame(rows);
  const repeats = sidesOf(rows).filter(hasRepeat).length;
  if (repeats > 1 || !(listed || usualBox(rows.length))) return true;
  const fitsInside = cells.every((cell) => isBlank(cell) || wholeNumber(cell) <= rows.length - 2);
  return fitsInside && (repeats > 0 || cells.every(isBlank));
}

function isFrame({ rows, framed, listed }: Table, { format, stated, wantsGrid }: Context): boolean {
  if (framed !== undefined) return framed;
  if (stated.size === rows.length || stated.size === rows.length - 2) return stated.size < rows.length;
  if (format === 'sudoku' || format === 'sdk' || stated.kind === 'sudoku') return false;
  const hasMarkedCorners = rows[0][0] === '.' && rows[1]?.includes('');
  if (stated.kind === 'latin square' && !hasMarkedCorners && !sidesOf(rows).some(hasRepeat)) return false;
  if (format === 'text' || format === 'csv') return hasBlankCorners(rows);
  // With not one number, nothing suggests clues.
  const isEmptyGrid = !stated.kind && joined(rows).every(isBlank) && (listed || usualBox(rows.length));
  return (wantsGrid || !isEmptyGrid) && (fitsFrame(rows, stated) || isFaultyFrame(rows, listed));
}

function mayBeGrid(rows: readonly string[][], listed?: boolean): boolean {
  if (rows.length === 4 || USUAL_SIZES.includes(rows.length)) return true;
  const isLikely = splitFrame(rows).cells.filter(Number).length > (listed ? 0 : 2);
  return isLikely && Boolean(listed ?? usualBox(rows.length)) && !sidesOf(rows).some(hasRepeat);
}

/** Bars that cut the rows evenly mark boxes, unless a rule of the puzzle is drawn with walls. */
export function drawnBox(size: number, width: number = 0, stated: Stated = {}): Puzzle['box'] {
  const isEven = width > 1 && width < size && size % width === 0;
  return isEven && !hasWalls(stated) ? [width, size / width] : undefined;
}

/** Printed Sudokus often number their columns, and number or letter their rows. */
function areCoordinates([top, bottom, left, right]: string[][]): boolean {
  return counts(top) && counts(left) && [...bottom, ...right].every(isBlank);
}

function readFrame({ rows, framed, listed, boxWidth }: Table, context: Context): Reading {
  const { stated, format, warn } = context;
  const size = checkedSize(rows.length - 2);
  const stray = cornersOf(rows).find((cell) => !isCorner(cell));
  if (stray) throw readingError('corner-not-blank', { cell: stray });
  const { clues, cells } = splitFrame(rows);
  const box = stated.box ? undefined : drawnBox(size, boxWidth, stated);
  if (box && areCoordinates(sidesOf(rows))) return { ...readGrid(cells, context, box), format: 'sdk' };
  if (box) warn('boxes-drawn', { box });
  else if (!stated.kind && clues.every(isBlank)) warn('boxes-assumed', { size });
  if (!framed && !format && !stated.size && mayBeGrid(rows, listed)) warn('frame-or-sudoku', { size });
  return { puzzle: { ...readCells(size, { clues, cells }, context), ...(box && { box }) }, format: 'text' };
}

/** Some puzzles have clues only above and on the left, and are typed with no room for the others. */
function lacksLowerSides({ rows, framed }: Table, { format, stated, warn }: Context): boolean {
  const size = rows.length;
  const isGrid = format === 'sudoku' || stated.kind === 'sudoku' || stated.size === size;
  const mayBeCut = framed === undefined && size >= 4 && isCorner(rows[0][0]) && !fitsFrame(rows, stated);
  if (isGrid || !mayBeCut || !joined(rows).every((cell) => isCorner(cell) || +cell < size)) return false;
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
  const { puzzle } = readGrid(joined(rows), context, drawnBox(size, table.boxWidth, context.stated));
  const areClues = joined(rows).every((cell) => wholeNumber(cell) <= Math.max(4, size / 4));
  const mayBeLists = size % 4 === 0 && (areClues || (size === 4 && rows.some(hasRepeat)));
  if (mayBeLists && !context.format && !context.stated.size) context.warn('grid-or-lists', { size });
  return { puzzle, format: puzzle.box ? 'sdk' : 'text' };
}

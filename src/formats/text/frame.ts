// A frame is a square two larger than its puzzle: the cells, a border of clues, and four empty corners.
import { type Grid, type Puzzle, SIDES, type Side } from '../../data/puzzle.ts';
import { givensOf, joined } from '../flat.ts';
import type { Stated } from '../reading.ts';
import { hasWideClues, isBlank, wholeNumber } from './cells.ts';

type Rows<T = string> = readonly (readonly T[])[];

export const endsOf = <T>(items: readonly T[]): T[] => [items[0], items[items.length - 1]];
export const cornersOf = <T>(rows: Rows<T>): T[] => joined(endsOf(rows).map(endsOf));
export const isCorner = (cell: string): boolean => isBlank(cell) || /^[x+\\/]$/i.test(cell);
export const hasBlankCorners = (rows: Rows): boolean => rows.length > 2 && cornersOf(rows).every(isCorner);

/** The top, bottom, left and right clues. */
export function sidesOf<T>(rows: Rows<T>): T[][] {
  const upright = [0, rows.length - 1].map((col) => rows.map((row) => row[col]));
  return [...endsOf(rows), ...upright].map((line) => line.slice(1, -1));
}

export function splitFrame<T>(rows: Rows<T>): { clues: T[]; cells: T[] } {
  return { clues: joined(sidesOf(rows)), cells: joined(rows.slice(1, -1).map((row) => row.slice(1, -1))) };
}

/** Blank corners, and nothing too tall for the puzzle inside. */
export function fitsFrame(rows: Rows, stated: Stated): boolean {
  if (!hasBlankCorners(rows)) return false;
  const { clues, cells } = splitFrame(rows);
  const fits = (cell: string): boolean => isCorner(cell) || wholeNumber(cell) <= rows.length - 2;
  return (clues.every(fits) || hasWideClues(stated)) && (stated.symbols !== undefined || cells.every(fits));
}

/** The frame as text, with '' for every blank. */
export function frameOf(puzzle: Puzzle, show: (value: number) => string, grid?: Grid): string[][] {
  const cells = (grid ?? givensOf(puzzle)).map((row) => row.map((value) => (value ? show(value) : '')));
  const clues = (side: Side): string[] => cells.map((_, at) => String(puzzle[side]?.[at] || ''));
  const [top, bottom, left, right] = SIDES.map(clues);
  return [['', ...top, ''], ...cells.map((row, at) => [left[at], ...row, right[at]]), ['', ...bottom, '']];
}

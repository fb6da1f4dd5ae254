// A frame is a square two larger than its puzzle: the cells, a border of clues, and four empty corners.
import { type Grid, type Puzzle, SIDES } from '../../data/puzzle.ts';
import { givensOf, joined } from '../flat.ts';
import type { Stated } from '../reading.ts';
import { hasWideClues, isBlank, wholeNumber } from './cells.ts';

export function endsOf<T>(items: readonly T[]): T[] {
  return [items[0], items[items.length - 1]];
}

/** The clues in the order top, bottom, left, right, and the cells in reading order. */
export function splitFrame<T>(rows: readonly (readonly T[])[]): { clues: T[]; cells: T[] } {
  const inside = rows.map((row) => row.slice(1, -1));
  const [left, right] = [0, rows.length - 1].map((col) => rows.slice(1, -1).map((row) => row[col]));
  return { clues: joined([...endsOf(inside), left, right]), cells: joined(inside.slice(1, -1)) };
}

export function cornersOf<T>(rows: readonly (readonly T[])[]): T[] {
  return joined(endsOf(rows).map(endsOf));
}

export function isCorner(cell: string): boolean {
  return isBlank(cell) || /^[x+\\/]$/i.test(cell);
}

export function hasBlankCorners(rows: readonly string[][]): boolean {
  return rows.length > 2 && cornersOf(rows).every(isCorner);
}

/** Blank corners, and nothing too tall for the puzzle inside. */
export function fitsFrame(rows: readonly string[][], stated: Stated): boolean {
  if (!hasBlankCorners(rows)) return false;
  const { clues, cells } = splitFrame(rows);
  const fits = (cell: string): boolean => isCorner(cell) || wholeNumber(cell) <= rows.length - 2;
  return (clues.every(fits) || hasWideClues(stated)) && (stated.symbols !== undefined || cells.every(fits));
}

/** The frame as text, with '' for every blank. */
export function frameOf(
  puzzle: Puzzle,
  show: (value: number) => string,
  grid: Grid = givensOf(puzzle),
): string[][] {
  const [top, bottom, left, right] = SIDES.map((side) =>
    grid.map((_, at) => String(puzzle[side]?.[at] || '')),
  );
  const rows = grid.map((values, row) => [
    left[row],
    ...values.map((value) => (value ? show(value) : '')),
    right[row],
  ]);
  return [['', ...top, ''], ...rows, ['', ...bottom, '']];
}

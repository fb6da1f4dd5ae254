// A frame is a square two larger than its puzzle: the cells, a border of clues, and four empty corners.
import { type Grid, type Puzzle, SIDES } from '../../data/puzzle.ts';
import { givensOf } from '../flat.ts';
import type { Stated } from '../reading.ts';
import { hasWideClues, isBlank, wholeNumber } from './cells.ts';

/** The clues in the order top, bottom, left, right, and the cells in reading order. */
export function splitFrame<T>(rows: readonly (readonly T[])[]): { clues: T[]; cells: T[] } {
  const inner = rows.slice(1, -1);
  const last = rows.length - 1;
  const sides = [
    rows[0].slice(1, -1),
    rows[last].slice(1, -1),
    inner.map((row) => row[0]),
    inner.map((row) => row[last]),
  ];
  return { clues: sides.flat(), cells: inner.flatMap((row) => row.slice(1, -1)) };
}

export function cornersOf<T>(rows: readonly (readonly T[])[]): T[] {
  const last = rows.length - 1;
  return [rows[0][0], rows[0][last], rows[last][0], rows[last][last]];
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

import { type Grid, SIDES, type Side } from '../data/puzzle.ts';
import { stripCells } from './geometry.ts';

/** For each lot of a strip, nearest first, whether its building is seen. Parks and empty lots never are. */
export function seenLots(heights: readonly number[]): boolean[] {
  let tallest = 0;
  return heights.map((height) => {
    const seen = height > tallest;
    if (seen) tallest = height;
    return seen;
  });
}

/** The clue that a filled strip shows. */
export function clueOf(heights: readonly number[], sums: boolean = false): number {
  const seen = seenLots(heights);
  return heights.reduce((total, height, at) => (seen[at] ? total + (sums ? height : 1) : total), 0);
}

export function stripValues(grid: Grid, side: Side, index: number): number[] {
  const size = grid.length;
  return stripCells(size, side, index).map((cell) => grid[Math.floor(cell / size)][cell % size]);
}

/** All the clues of a filled grid. */
export function cluesOf(grid: Grid, sums: boolean = false): Record<Side, number[]> {
  const [top, bottom, left, right] = SIDES.map((side) =>
    grid.map((_, index) => clueOf(stripValues(grid, side, index), sums)),
  );
  return { top, bottom, left, right };
}

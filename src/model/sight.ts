import { type Grid, type Puzzle, SIDES, type Side } from '../data/puzzle.ts';
import { COUNTING } from './automaton.ts';
import { stripCells } from './geometry.ts';
import { clueReaderOf } from './rules.ts';

/** For each lot of a strip, nearest first, whether its building is seen. Parks and empty lots never are. */
export function seenLots(heights: readonly number[]): boolean[] {
  let tallest = 0;
  return heights.map((height) => {
    const seen = height > tallest;
    if (seen) tallest = height;
    return seen;
  });
}

/** The clues that a filled strip meets under these rules, by default the plain ones: one, two or none. */
export function readingsOf(values: readonly number[], rules?: Puzzle): number[] {
  return (rules ? clueReaderOf(rules) : COUNTING).readings(values.filter((value) => value > 0));
}

/** A clue that a filled strip meets, or 0. */
export function clueOf(values: readonly number[], rules?: Puzzle): number {
  return readingsOf(values, rules)[0] ?? 0;
}

export function stripValues(grid: Grid, side: Side, index: number): number[] {
  const size = grid.length;
  return stripCells(size, side, index).map((cell) => grid[Math.floor(cell / size)][cell % size]);
}

/** Clues all round a filled grid. */
export function cluesOf(grid: Grid, rules?: Puzzle): Record<Side, number[]> {
  const [top, bottom, left, right] = SIDES.map((side) =>
    grid.map((_, index) => clueOf(stripValues(grid, side, index), rules)),
  );
  return { top, bottom, left, right };
}

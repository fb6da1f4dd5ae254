// Seeded puzzles with exactly one solution and few givens, for tests of reasoning.
import { emptyGrid, type Grid, type Puzzle } from '../../src/data/puzzle.ts';
import type { Random } from '../../src/model/random.ts';
import { check } from '../../src/solve/check.ts';
import { puzzleFrom, randomSolution } from './random-puzzles.ts';

/** Keeps about `cluePercent` of the clues, and then only the givens that uniqueness needs. */
export function uniquePuzzle(
  rules: Puzzle,
  cluePercent: number,
  random: Random,
): { puzzle: Puzzle; solution: Grid } {
  const full = randomSolution(rules, random);
  const puzzle = puzzleFrom(rules, full, { cluePercent, givenPercent: 100 }, random);
  const givens = puzzle.givens ?? emptyGrid(rules.size);
  const cells = random.shuffled(full.flatMap((values, row) => values.map((_, col) => [row, col])));
  // A single line is emptied first, or its columns would have nothing to do.
  for (const [row, col] of rules.singleLine
    ? cells.sort((a, b) => Math.sign(a[0]) - Math.sign(b[0]))
    : cells) {
    givens[row][col] = 0;
    if (check(puzzle).status !== 'unique') givens[row][col] = full[row][col];
  }
  return { puzzle, solution: check(puzzle).grids[0] };
}

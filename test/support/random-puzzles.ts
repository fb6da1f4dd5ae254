// Seeded puzzles of every variant and combination, for property tests.

import { emptyGrid, type Grid, type Puzzle, SIDES } from '../../src/data/puzzle.ts';
import type { Random } from '../../src/model/random.ts';
import { largestClue } from '../../src/model/rules.ts';
import { cluesOf } from '../../src/model/sight.ts';
import { referenceSolutions } from './reference.ts';

/** Rules without clues or givens, small enough for the reference solver. Each has a solution. */
export const smallVariants: Puzzle[] = [
  { size: 1 },
  { size: 2 },
  { size: 3 },
  { size: 4 },
  { size: 5 },
  { size: 4, parks: 1 },
  { size: 5, parks: 1 },
  { size: 5, parks: 2 },
  { size: 4, parks: 3 },
  { size: 4, diagonals: true },
  { size: 5, diagonals: true },
  { size: 4, sums: true },
  { size: 5, sums: true },
  { size: 4, box: [2, 2] },
  { size: 6, box: [3, 2] },
  { size: 6, box: [2, 3], sums: true },
  { size: 4, box: [2, 2], diagonals: true },
  { size: 6, box: [3, 2], parks: 2 },
  { size: 5, parks: 1, diagonals: true },
  { size: 5, parks: 2, sums: true, diagonals: true },
  { size: 4, box: [2, 2], parks: 2, sums: true, diagonals: true },
  { size: 4, singleLine: true },
  { size: 6, singleLine: true },
];

/** Any filled grid under these rules. It backtracks plainly, so keep the size at 9 or less. */
export function randomSolution(rules: Puzzle, random: Random): Grid {
  const [grid] = referenceSolutions({ ...rules, singleLine: false }, (values) => random.shuffled(values));
  return grid;
}

export interface Density {
  cluePercent: number;
  givenPercent: number;
}

/** A puzzle that has `solution` among its solutions (for a single line, its first row). */
export function puzzleFrom(rules: Puzzle, solution: Grid, density: Density, random: Random): Puzzle {
  const keep = (value: number, percent: number): number => (random.below(100) < percent ? value : 0);
  const clues = cluesOf(solution, rules);
  const givens = solution.map((row) => row.map((value) => keep(value, density.givenPercent)));
  if (rules.singleLine) return { ...rules, givens, left: clues.left.map((clue, row) => (row ? 0 : clue)) };
  const puzzle: Puzzle = { ...rules, givens };
  for (const side of SIDES) puzzle[side] = clues[side].map((clue) => keep(clue, density.cluePercent));
  return puzzle;
}

/** One clue or given replaced at random, which usually leaves no solution. */
export function spoiled(puzzle: Puzzle, random: Random): Puzzle {
  const { size, parks = 0, singleLine } = puzzle;
  const copy = structuredClone(puzzle);
  if (random.below(3) === 0) {
    copy.givens ??= emptyGrid(size);
    copy.givens[random.below(size)][random.below(size)] = 1 + random.below(size - parks);
  } else {
    const side = singleLine ? 'left' : random.pick(SIDES);
    copy[side] ??= new Array<number>(size).fill(0);
    copy[side][singleLine ? 0 : random.below(size)] = 1 + random.below(largestClue(puzzle));
  }
  return copy;
}

/** A puzzle with none, one or some solutions, few enough for the reference solver to list. */
export function randomPuzzle(rules: Puzzle, random: Random): Puzzle {
  const fewestGivens = rules.singleLine ? 0 : Math.max(0, (rules.size - 4) * 18);
  const density = { cluePercent: random.below(101), givenPercent: fewestGivens + random.below(20) };
  const puzzle = puzzleFrom(rules, randomSolution(rules, random), density, random);
  return random.below(3) === 0 ? spoiled(puzzle, random) : puzzle;
}

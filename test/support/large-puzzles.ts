// Seeded puzzles too large for the reference solver.

import type { Puzzle } from '../../src/data/puzzle.ts';
import { randomSquare } from '../../src/generate/squares/square.ts';
import { compile, gridOf } from '../../src/model/board.ts';
import type { Random } from '../../src/model/random.ts';
import { cluesOf } from '../../src/model/sight.ts';
import { type Density, puzzleFrom } from './random-puzzles.ts';

/** A puzzle with at least one solution. */
export function largePuzzle(rules: Puzzle, density: Density, random: Random): Puzzle {
  const empty = compile({ ...rules, singleLine: false });
  return puzzleFrom(rules, gridOf(empty, randomSquare(empty, random) as number[]), density, random);
}

/** All the clues of a random Latin square, and no givens. */
export function openPuzzle(size: number, random: Random): Puzzle {
  const empty = compile({ size });
  return { size, ...cluesOf(gridOf(empty, randomSquare(empty, random) as number[])) };
}

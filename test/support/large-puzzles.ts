// Seeded puzzles too large for the reference solver.

import { emptyGrid, type Puzzle, SIDES } from '../../src/data/puzzle.ts';
import { randomSquare } from '../../src/generate/squares/square.ts';
import { compile, gridOf } from '../../src/model/board.ts';
import type { Random } from '../../src/model/random.ts';
import { cluesOf, readingsOf, stripValues } from '../../src/model/sight.ts';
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

/** A first draft: so many clues and givens of a random solution, in random places. */
export function sparsePuzzle(rules: Puzzle, clues: number, givens: number, random: Random): Puzzle {
  const { size } = rules;
  const empty = compile(rules);
  const solution = gridOf(empty, randomSquare(empty, random) as number[]);
  const some = (count: number, of: number): number[] =>
    random.shuffled([...Array(of).keys()]).slice(0, count);
  const puzzle = { ...rules, givens: emptyGrid(size) };
  for (const place of some(clues, 4 * size)) {
    const [side, index] = [SIDES[place % 4], place >> 2];
    puzzle[side] ??= new Array<number>(size).fill(0);
    puzzle[side][index] = random.pick(readingsOf(stripValues(solution, side, index), rules)) ?? 0;
  }
  for (const cell of some(givens, size * size)) {
    const [row, col] = [Math.floor(cell / size), cell % size];
    puzzle.givens[row][col] = solution[row][col];
  }
  return puzzle;
}

// Chooses the 500 puzzles of one size.
import { BLOCK_LENGTH } from '../../src/collection/numbers.ts';
import type { Grid, Level, Puzzle } from '../../src/data/puzzle.ts';
import { solvesWithin } from '../../src/explain/grade.ts';
import { GenerationError } from '../../src/generate/errors.ts';
import { generateDraw } from '../../src/generate/generate.ts';
import type { GenerateOptions } from '../../src/generate/types.ts';
import { compile } from '../../src/model/board.ts';
import { cluesOf } from '../../src/model/sight.ts';
import { canonicalPuzzle } from '../../src/model/symmetry.ts';
import { SYMMETRIES, transformGrid } from '../../src/model/turn.ts';
import { check } from '../../src/solve/check.ts';
import { rate } from '../../src/solve/rate.ts';
import { solutions } from '../../src/solve/solutions.ts';

type Recipe = [count: number, options: GenerateOptions];

const CLASSIC_RECIPES: Recipe[] = [
  [40, { givens: 'none', level: 'easy', clues: 'all' }],
  [100, { givens: 'none', level: 'easy' }],
  [30, { givens: 'none', level: 'medium', clues: 'all' }],
  [150, { givens: 'none', level: 'medium' }],
  [180, { givens: 'none', level: 'hard' }],
];

const LARGE_RECIPES: Recipe[] = [
  [30, { level: 'easy', clues: 'all' }],
  [70, { level: 'easy' }],
  [20, { level: 'medium', clues: 'all' }],
  [80, { level: 'medium' }],
  [100, { level: 'hard' }],
  [100, { level: 'expert' }],
  [100, { level: 'extreme' }],
];

/** Extreme puzzles stay within a patient player's reach. */
const MAX_CHAINS = 15;

function keyOf(puzzle: Puzzle): string {
  return JSON.stringify(canonicalPuzzle(puzzle));
}

function keyOfGrid(givens: Grid): string {
  return keyOf({ size: givens.length, givens });
}

function isFit(puzzle: Puzzle): boolean {
  if (puzzle.size <= 6) return solvesWithin(compile(puzzle), 'classic');
  const { techniques } = rate(puzzle);
  return !techniques['nested-chain'] && (techniques.chain ?? 0) <= MAX_CHAINS;
}

/** No two of these share a solution, even turned or mirrored. */
function chooseByRecipes(size: number, recipes: readonly Recipe[]): Puzzle[] {
  const chosen = new Map<string, Puzzle>();
  for (const [at, [count, options]] of recipes.entries()) {
    for (let index = 0, goal = chosen.size + count; chosen.size < goal; index++) {
      const { puzzle, solution } = generateDraw(
        { ...options, size, seed: `collection ${size} ${at}` },
        index,
      );
      if (!chosen.has(keyOfGrid(solution)) && isFit(puzzle)) chosen.set(keyOfGrid(solution), puzzle);
    }
  }
  return [...chosen.values()];
}

/** The 4×4 solutions that clues alone can settle: for each, its different orientations. */
function usableSmallSolutions(): Grid[][] {
  const usable = new Map<string, Grid[]>();
  for (const grid of solutions({ size: 4 })) {
    if (check({ size: 4, ...cluesOf(grid) }).status !== 'unique') continue;
    const first = canonicalPuzzle({ size: 4, givens: grid }).givens ?? grid;
    const turned = SYMMETRIES.map((symmetry) => transformGrid(first, symmetry));
    usable.set(keyOfGrid(grid), [...new Map(turned.map((other) => [String(other), other])).values()]);
  }
  return [...usable.keys()].sort().map((key) => usable.get(key) ?? []);
}

/** A puzzle for this solution that is not taken yet, at the hardest of the levels that has one. */
function newSmallPuzzle(
  options: GenerateOptions,
  levels: Level[],
  taken: Map<string, Puzzle>,
): Puzzle | undefined {
  for (const level of levels) {
    try {
      for (let index = 0; index < 20; index++) {
        const { puzzle } = generateDraw({ ...options, level, givens: 'none', attempts: 60 }, index);
        if (!taken.has(keyOf(puzzle)) && isFit(puzzle)) return puzzle;
      }
    } catch (error) {
      if (!(error instanceof GenerationError)) throw error;
    }
  }
  return undefined;
}

/** There are far fewer solutions than puzzles, so they take turns, in a new orientation each round. */
function chooseSmallest(): Puzzle[] {
  const wishes: Level[][] = [
    ['easy', 'medium', 'hard'],
    ['medium', 'easy', 'hard'],
    ['hard', 'medium', 'easy'],
  ];
  const chosen = new Map<string, Puzzle>();
  const usable = usableSmallSolutions();
  for (let round = 0; chosen.size < BLOCK_LENGTH; round++) {
    for (const [at, orientations] of usable.entries()) {
      const solution = orientations[(round + at) % orientations.length];
      const options: GenerateOptions = {
        solution,
        seed: `collection 4 ${round}`,
        clues: round ? 'few' : 'all',
      };
      const puzzle = newSmallPuzzle(options, wishes[Math.max(0, round - 1) % wishes.length], chosen);
      if (puzzle && chosen.size < BLOCK_LENGTH) chosen.set(keyOf(puzzle), puzzle);
    }
  }
  return [...chosen.values()];
}

export function choosePuzzles(size: number): Puzzle[] {
  if (size === 4) return chooseSmallest();
  return chooseByRecipes(size, size <= 6 ? CLASSIC_RECIPES : LARGE_RECIPES);
}

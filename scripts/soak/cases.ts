// The soak's puzzles: every rule, alone and combined, with none, one or many solutions.
import type { Grid, Puzzle } from '../../src/data/puzzle.ts';
import { randomSquare } from '../../src/generate/squares/square.ts';
import { compile, gridOf } from '../../src/model/board.ts';
import type { Random } from '../../src/model/random.ts';
import { CLUE_KINDS } from '../../src/model/rules.ts';
import { sparsePuzzle } from '../../test/support/large-puzzles.ts';
import { puzzleFrom, smallVariants, spoiled } from '../../test/support/random-puzzles.ts';
import { combinedPuzzle, FRAMES, spoiledAnywhere } from '../../test/support/random-rules.ts';

export interface Case {
  puzzle: Puzzle;
  /** It was made from a solution, and not spoiled. */
  isSolvable: boolean;
}

interface Family {
  /** In a thousand puzzles. The costly ones are rare, so that a million take minutes. */
  share: number;
  frames: readonly Puzzle[];
  make(rules: Puzzle, random: Random): Puzzle;
  spoil?: typeof spoiled;
}

function solutionOf(rules: Puzzle, random: Random): Grid {
  const empty = compile({ ...rules, singleLine: false });
  return gridOf(empty, randomSquare(empty, random) as number[]);
}

/** About as many as leave a board of this size a few solutions. */
function givenPercentFor({ size }: Puzzle, random: Random): number {
  return Math.max(0, Math.min((size - 4) * 15, 25 + 2 * size)) + random.below(20);
}

function clued(rules: Puzzle, random: Random): Puzzle {
  const density = { cluePercent: random.below(101), givenPercent: givenPercentFor(rules, random) };
  return puzzleFrom(rules, solutionOf(rules, random), density, random);
}

function combined(rules: Puzzle, random: Random): Puzzle {
  return combinedPuzzle(rules, solutionOf(rules, random), givenPercentFor(rules, random), random);
}

function sudoku(rules: Puzzle, random: Random): Puzzle {
  const density = { cluePercent: 0, givenPercent: 28 + random.below(25) };
  return { ...rules, givens: puzzleFrom(rules, solutionOf(rules, random), density, random).givens };
}

function open(rules: Puzzle, random: Random): Puzzle {
  const density = { cluePercent: 85 + random.below(16), givenPercent: 5 * Math.max(0, rules.size - 6) };
  return puzzleFrom(rules, solutionOf(rules, random), density, random);
}

function draft(rules: Puzzle, random: Random): Puzzle {
  const clueKind = rules.size === 4 ? random.pick(CLUE_KINDS) : random.pick(['count', 'sum'] as const);
  return sparsePuzzle({ ...rules, clueKind }, 1 + random.below(6), random.below(3), random);
}

const sized = (...sizes: number[]): Puzzle[] => sizes.map((size) => ({ size }));

const LARGER_FRAMES: Puzzle[] = [
  ...sized(6, 7, 8, 9),
  { size: 7, parks: 1 },
  { size: 8, parks: 2 },
  { size: 7, diagonals: true },
  { size: 8, box: [2, 4] },
  { size: 9, box: [3, 3] },
];

const FAMILIES: Family[] = [
  { share: 705, frames: smallVariants, make: clued },
  { share: 210, frames: FRAMES, make: combined, spoil: spoiledAnywhere },
  { share: 25, frames: [{ size: 9, box: [3, 3] }], make: sudoku },
  { share: 20, frames: LARGER_FRAMES, make: clued },
  { share: 20, frames: [...sized(5, 6, 6, 7, 8), { size: 6, parks: 1 }], make: open },
  { share: 16, frames: [...sized(4, 5), { size: 4, parks: 1 }, { size: 5, parks: 2 }], make: draft },
  { share: 3, frames: LARGER_FRAMES, make: combined, spoil: spoiledAnywhere },
  { share: 1, frames: [...sized(10, 11, 12, 13, 16), { size: 12, box: [4, 3] }], make: clued },
];

const BY_SHARE = FAMILIES.flatMap((family) => new Array<Family>(family.share).fill(family));

export function randomCase(random: Random): Case {
  const { frames, make, spoil = spoiled } = random.pick(BY_SHARE);
  const puzzle = make(random.pick(frames), random);
  return random.below(4) > 0
    ? { puzzle, isSolvable: true }
    : { puzzle: spoil(puzzle, random), isSolvable: false };
}

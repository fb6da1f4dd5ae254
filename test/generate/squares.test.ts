import { expect, test } from 'vitest';
import type { Puzzle } from '../../src/data/puzzle.ts';
import { annealedSquare } from '../../src/generate/squares/anneal.ts';
import { steepness } from '../../src/generate/squares/descent.ts';
import { nearbySquare, randomSquare } from '../../src/generate/squares/square.ts';
import { compile, gridOf } from '../../src/model/board.ts';
import { Budget } from '../../src/model/budget.ts';
import { Random } from '../../src/model/random.ts';
import { verify } from '../../src/model/verify.ts';
import { smallVariants } from '../support/random-puzzles.ts';
import { referenceSolutions } from '../support/reference.ts';

function tally(rules: Puzzle, draws: number) {
  const [board, random] = [compile(rules), new Random('tally')];
  const counts = new Map<string, number>();
  for (let draw = 0; draw < draws; draw++) {
    const key = randomSquare(board, random).join('');
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  return [...counts.values()];
}

const largeVariants: Puzzle[] = [
  { size: 16 },
  { size: 16, box: [4, 4] },
  { size: 16, box: [4, 4], diagonals: true },
  { size: 16, parks: 9, diagonals: true },
  { size: 12, box: [4, 3], parks: 3, diagonals: true },
  { size: 14, box: [7, 2], parks: 12 },
];

test.each([...smallVariants.filter((rules) => !rules.singleLine), ...largeVariants])(
  'squares and their neighbours obey %j',
  (rules) => {
    const [board, random] = [compile(rules), new Random(1)];
    for (let draw = 0; draw < 3; draw++) {
      const square = randomSquare(board, random);
      for (const grid of [square, nearbySquare(board, square, random, new Budget())]) {
        expect(verify(rules, gridOf(board, grid)).violations).toEqual([]);
      }
    }
  },
);

test('all 576 Latin squares of size 4 are equally likely', () => {
  const counts = tally({ size: 4 }, 576 * 30);
  expect(counts).toHaveLength(576);
  // With 575 degrees of freedom, chi-squared has mean 575 and deviation 34.
  expect(counts.reduce((sum, count) => sum + (count - 30) ** 2 / 30, 0)).toBeLessThan(575 + 4 * 34);
});

test.each<Puzzle>([
  { size: 4, box: [2, 2] },
  { size: 4, diagonals: true },
  { size: 4, parks: 2 },
  { size: 4, parks: 2, box: [2, 2], diagonals: true },
])('every grid of %j comes up', (rules) => {
  const total = [...referenceSolutions(rules)].length;
  expect(tally(rules, total * 30)).toHaveLength(total);
});

test.each([2, 3])('size %i has no diagonal square', (size) => {
  expect(randomSquare(compile({ size, diagonals: true }), new Random(1))).toBeUndefined();
});

test.each<Puzzle>([{ size: 6 }, { size: 5, parks: 1 }])(
  'annealing keeps a square valid and steepens it: %j',
  (rules) => {
    const [board, random] = [compile(rules), new Random('anneal')];
    const square = annealedSquare(board, random, new Budget());
    const others = Array.from({ length: 50 }, () =>
      steepness(board, randomSquare(board, random) as number[]),
    );
    expect(verify(rules, gridOf(board, square)).valid).toBe(true);
    expect(steepness(board, square)).toBeGreaterThanOrEqual(Math.max(...others));
  },
);

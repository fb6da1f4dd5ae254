import { expect, test } from 'vitest';
import { BudgetError, count, PuzzleError, split } from '../../src/index.ts';
import { Random } from '../../src/model/random.ts';
import { randomPuzzle, smallVariants } from '../support/random-puzzles.ts';
import { referenceSolutions } from '../support/reference.ts';

const solutionsOf = (puzzle) => [...referenceSolutions(puzzle)].map(String);

function isFull({ size, singleLine, givens = [[0]] }) {
  return size === 1 || (singleLine ? givens.slice(0, 1) : givens).every((row) => row.every(Boolean));
}

test.for(smallVariants.filter(({ size, singleLine }) => size <= 4 || singleLine))(
  'the parts of %j share out its solutions exactly',
  (rules) => {
    const random = new Random(`split ${JSON.stringify(rules)}`);
    for (const wanted of [1, 2, 3, 7, 7, 20, 20, 60]) {
      const puzzle = randomPuzzle(rules, random);
      const before = structuredClone(puzzle);
      const parts = split(puzzle, { parts: wanted });
      expect(puzzle).toEqual(before);
      expect(parts.flatMap(solutionsOf).sort()).toEqual(solutionsOf(puzzle).sort());
      expect(parts.length >= wanted || parts.every(isFull), JSON.stringify(puzzle)).toBe(true);
      expect(new Set(parts.map(({ givens }) => String(givens))).size).toBe(parts.length);
      const { of } = parts[0].split;
      expect(parts.map((part) => part.split)).toEqual(
        parts.map((_, index) => ({ of, index, total: parts.length })),
      );
    }
  },
);

test('the parts of the Latin squares of size 5 add up, and none is a large share', () => {
  const counts = split({ size: 5 }, { parts: 50 }).map((part) => Number(count(part).count));
  expect(counts.reduce((a, b) => a + b)).toBe(161_280);
  expect(Math.max(...counts)).toBeLessThan(161_280 / 15);
});

test('the hash tells puzzles apart, whatever else their records hold', () => {
  const hash = (puzzle) => split(puzzle, { parts: 2 })[0].split.of;
  expect(hash({ size: 4, id: 'a', top: [0, 0, 0, 0], sums: false })).toBe(hash({ size: 4 }));
  expect(hash({ size: 4, top: [0, 0, 0, 2] })).not.toBe(hash({ size: 4, top: [0, 0, 2, 0] }));
});

test('a large board is cut without searching it', () => {
  const clues = new Array(32).fill(4);
  expect(split({ size: 32, top: clues, left: clues }, { parts: 100, maxNodes: 20 }).length).toBeGreaterThan(
    99,
  );
});

test('bad options and a spent budget throw', () => {
  for (const parts of [0, 1.5, 1e9, '4', undefined]) {
    expect(() => split({ size: 4 }, { parts })).toThrow(PuzzleError);
  }
  expect(() => split({ size: 6 }, { parts: 500, maxNodes: 3 })).toThrow(BudgetError);
});

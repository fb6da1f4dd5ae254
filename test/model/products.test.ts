import { expect, it } from 'vitest';
import { check, count, solve, verify } from '../../src/index.ts';
import { clueOf } from '../../src/model/sight.ts';
import { factorizations } from '../../src/rules/products/model/factors.ts';

const firstClue = (size, clue) => ({
  size,
  clueKind: 'product',
  left: [clue, ...new Array(size - 1).fill(0)],
});

it('lists just the sets of heights that multiply to a clue', () => {
  const tallest = 9;
  const byProduct = new Map();
  for (let set = 2 ** (tallest - 1); set < 2 ** tallest; set++) {
    const heights = [...Array(tallest).keys()].filter((at) => (set >> at) & 1).map((at) => at + 1);
    const product = heights.reduce((a, b) => a * b);
    byProduct.set(product, [...(byProduct.get(product) ?? []), heights]);
  }
  for (const product of [...byProduct.keys(), ...Array(300).keys()].filter(Boolean)) {
    expect([...factorizations(product, tallest)].sort()).toEqual((byProduct.get(product) ?? []).sort());
  }
});

it('a clue that is no such product is unsolvable', () => {
  expect(count(firstClue(4, 24)).count).toBe(96n);
  expect(check(firstClue(4, 16)).status).toBe('unsolvable');
});

it('a clue of sixteen digits is met exactly, and one above 2^53 - 1 is refused', () => {
  const puzzle = firstClue(18, 6_402_373_705_728_000);
  expect(verify(puzzle, solve(puzzle).grid).valid).toBe(true);
  expect(solve(firstClue(20, 2 ** 53 - 1)).status).toBe('unsolvable');
  expect(() => solve(firstClue(20, 2 ** 53))).toThrow(/left clue 1 .* from 1 to 9007199254740991/);
  expect(
    clueOf(
      Array.from({ length: 20 }, (_, at) => at + 1),
      firstClue(20, 0),
    ),
  ).toBe(0);
});

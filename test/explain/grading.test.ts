import { expect, test } from 'vitest';
import { rankCorrelation } from '../../bench/statistics.ts';
import { searchEffort } from '../../src/explain/grading/scarcity.ts';
import { compile } from '../../src/model/board.ts';

const SOLVED = [
  [1, 2, 3, 4],
  [3, 4, 1, 2],
  [2, 1, 4, 3],
  [4, 3, 2, 1],
];

function without(...cells: number[]) {
  const givens = SOLVED.map((values, row) =>
    values.map((value, col) => (cells.includes(4 * row + col) ? 0 : value)),
  );
  return compile({ size: 4, box: [2, 2], givens });
}

test('a last cell costs one cell over all the ways to see it', () => {
  expect(searchEffort(without(), [])).toBe(0);
  expect(searchEffort(without(0), [])).toBeCloseTo(1 / (1 + 2 * 0.25 + 0.1 + 0.5));
});

test('where no single is open, every open cell is searched before the next deduction is taken', () => {
  const rectangle = without(0, 1, 8, 9);
  const stuck = 4 / 0.5;
  expect(searchEffort(rectangle, [])).toBe(stuck);
  expect(searchEffort(rectangle, [[{ cell: 0, ranks: 0b10 }]])).toBeGreaterThan(stuck + 1);
});

test('rank correlation minds order alone, and shares ranks among equals', () => {
  expect(
    rankCorrelation([
      [1, 10],
      [2, 500],
      [3, 501],
    ]),
  ).toBe(1);
  expect(
    rankCorrelation([
      [1, 3],
      [2, 2],
      [3, 1],
    ]),
  ).toBe(-1);
  expect(
    rankCorrelation([
      [1, 1],
      [1, 2],
      [2, 3],
    ]),
  ).toBeCloseTo(Math.sqrt(3) / 2);
});

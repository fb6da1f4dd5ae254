import { describe, expect, it } from 'vitest';
import { kernelCount } from '../../src/engine/endgame/kernel.ts';
import { kernelFillings } from '../../src/engine/kernel/kernel.ts';
import { portableFillings } from '../../src/engine/portable/search.ts';
import { Tally } from '../../src/engine/tally.ts';
import { compile, gridOf } from '../../src/model/board.ts';
import { Budget } from '../../src/model/budget.ts';
import { Random } from '../../src/model/random.ts';
import { verify } from '../../src/model/verify.ts';
import { learnedFillings } from '../../src/sat/search.ts';
import { largePuzzle } from '../support/large-puzzles.ts';
import { randomPuzzle, smallVariants, spoiled } from '../support/random-puzzles.ts';
import { referenceSolutions } from '../support/reference.ts';

const named = (variants) => variants.map((rules) => [JSON.stringify(rules), rules]);
const sorted = (grids) => [...grids].map(String).sort();

function listWith(engine, board) {
  return sorted(Array.from(engine(board, new Budget(), Infinity), (filling) => gridOf(board, filling)));
}

function countWithKernel(board) {
  const tally = new Tally();
  expect(kernelCount(board, 1n, tally, new Budget())).toBe(true);
  return Number(tally.total);
}

describe('against the reference solver', () => {
  it.each(named(smallVariants))('%s', (name, rules) => {
    const random = new Random(`engines ${name}`);
    for (let round = 0; round < 20; round++) {
      const puzzle = randomPuzzle(rules, random);
      const board = compile(puzzle);
      const expected = sorted(referenceSolutions(puzzle));
      expect(listWith(portableFillings, board), JSON.stringify(puzzle)).toEqual(expected);
      if (rules.sums) continue;
      expect(listWith(kernelFillings, board), JSON.stringify(puzzle)).toEqual(expected);
      expect(countWithKernel(board), JSON.stringify(puzzle)).toBe(expected.length);
    }
  });
});

describe('against each other, on boards too large for the reference solver', () => {
  const variants = [
    ...[7, 8, 9, 10, 11, 12, 13].map((size) => ({ size })),
    { size: 8, parks: 1 },
    { size: 9, parks: 1, diagonals: true },
    { size: 10, parks: 2 },
    { size: 13, parks: 3 },
    { size: 8, box: [2, 4], diagonals: true },
    { size: 9, box: [3, 3] },
    { size: 12, box: [4, 3] },
  ];
  it.each(named(variants))('%s', (name, rules) => {
    const random = new Random(name);
    for (let round = 0; round < 8; round++) {
      const givenPercent = (rules.size - 4) * 4 + (rules.box ? 4 : 17) + (rules.parks ?? 0) * 3;
      const whole = largePuzzle(rules, { cluePercent: 50 + random.below(51), givenPercent }, random);
      const puzzle = round % 3 === 2 ? spoiled(whole, random) : whole;
      const board = compile(puzzle);
      const expected = listWith(learnedFillings, board);
      expect(listWith(kernelFillings, board), JSON.stringify(puzzle)).toEqual(expected);
      expect(listWith(portableFillings, board), JSON.stringify(puzzle)).toEqual(expected);
      expect(countWithKernel(board), JSON.stringify(puzzle)).toBe(expected.length);
    }
  });

  it.each([7, 8, 9, 10, 11, 12, 13])('the kernel solves size %i from its clues alone', (size) => {
    const puzzle = largePuzzle({ size }, { cluePercent: 100, givenPercent: 0 }, new Random(size));
    const board = compile(puzzle);
    const [filling] = kernelFillings(board, new Budget(), Infinity);
    expect(verify(puzzle, gridOf(board, filling)).violations).toEqual([]);
  });
});

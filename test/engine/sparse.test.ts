import { describe, expect, it } from 'vitest';
import { isBestCountedWhole } from '../../src/engine/counting/sparse.ts';
import { CrossCount } from '../../src/engine/crosses/count.ts';
import { coverOf } from '../../src/engine/crosses/cover.ts';
import { kernelCount } from '../../src/engine/endgame/kernel.ts';
import { countByShapes } from '../../src/engine/shapes/kernel.ts';
import { Tally } from '../../src/engine/tally.ts';
import { count } from '../../src/index.ts';
import { compile } from '../../src/model/board.ts';
import { Budget } from '../../src/model/budget.ts';
import { Random } from '../../src/model/random.ts';
import { CLUE_KINDS } from '../../src/model/rules.ts';
import { largePuzzle, sparsePuzzle } from '../support/large-puzzles.ts';
import { randomPuzzle, smallVariants, spoiled } from '../support/random-puzzles.ts';
import { referenceSolutions } from '../support/reference.ts';

function totalOf(method, puzzle) {
  const tally = new Tally();
  expect(method(compile(puzzle), tally, new Budget())).toBe(true);
  return Number(tally.total);
}

const byKernel = (board, tally, budget) => kernelCount(board, 1n, tally, budget);
const byCrosses = (board, tally, budget) => new CrossCount(board, coverOf(board)).addTo(tally, budget);
const padded = (size, ...clues) => [...clues, ...new Array(size - clues.length).fill(0)];
const draft = (size) => ({ size, left: padded(size, 3, 2), top: padded(size, 0, 2, 0, 3) });

describe('counting by shapes', () => {
  it('agrees with the reference solver', () => {
    const random = new Random('shapes');
    const frames = smallVariants.filter(
      (rules) => rules.size > 1 && !(rules.box || rules.diagonals || rules.singleLine),
    );
    for (let round = 0; round < 100; round++) {
      const rules = { ...random.pick(frames), sums: round % 2 === 0 };
      const whole =
        rules.size === 4 && round % 3
          ? sparsePuzzle(rules, random.below(5), random.below(2), random)
          : randomPuzzle(rules, random);
      const puzzle = rules.size > 4 ? { ...whole, bottom: undefined } : whole;
      expect(totalOf(countByShapes, puzzle), JSON.stringify(puzzle)).toBe(
        [...referenceSolutions(puzzle)].length,
      );
    }
  });

  it('agrees with the general kernel on larger boards', () => {
    const random = new Random('larger shapes');
    for (let round = 0; round < 60; round++) {
      const rules = { size: 5 + (round % 4), parks: random.pick([0, 0, 1, 2]) };
      const whole = sparsePuzzle(
        rules,
        [2, 7, 10, 12][round % 4] + random.below(4),
        [0, 2, 10, 22][round % 4],
        random,
      );
      const puzzle = round % 5 === 0 ? spoiled(whole, random) : whole;
      expect(totalOf(countByShapes, puzzle), JSON.stringify(puzzle)).toBe(totalOf(byKernel, puzzle));
    }
  });
});

describe('counting by crosses', () => {
  it('agrees with the reference solver for every kind of clue and cover', () => {
    const random = new Random('crosses');
    const covers = new Set();
    for (let round = 0; round < 120; round++) {
      const clues = 1 + random.below(4);
      const rules = { size: 4, parks: random.below(2), clueKind: random.pick(CLUE_KINDS) };
      const puzzle = sparsePuzzle(rules, clues, random.below(5 - clues), random);
      const cover = coverOf(compile(puzzle));
      if (!cover) continue;
      covers.add(`${cover.rows.length}+${cover.columns.length}`);
      expect(totalOf(byCrosses, puzzle), JSON.stringify(puzzle)).toBe([...referenceSolutions(puzzle)].length);
    }
    expect([...covers].sort()).toEqual(['1+0', '1+1', '2+0', '2+1', '2+2', '3+0', '3+1', '4+0']);
  });

  it('agrees with counting by shapes on larger boards', () => {
    const random = new Random('larger crosses');
    for (let round = 0; round < 40; round++) {
      const givens = random.below(2);
      const puzzle = sparsePuzzle(
        { size: round < 34 ? 5 : 6, sums: round % 3 === 0 },
        4 - givens,
        givens,
        random,
      );
      expect(totalOf(byCrosses, puzzle), JSON.stringify(puzzle)).toBe(totalOf(countByShapes, puzzle));
    }
  });
});

describe('a board with few clues', () => {
  it('is counted exactly', () => {
    expect(count(draft(6))).toEqual({ count: 25_394_848n, complete: true });
    // The first row's order is free: 1,624 of its 5,040 orders show three buildings.
    expect(count({ size: 7, left: padded(7, 3) }).count).toBe((61_479_419_904_000n / 5040n) * 1624n);
  });

  it('stops at a limit, however large', () => {
    for (const limit of [1000n, 10n ** 10n])
      expect(count(draft(7), { limit })).toEqual({ count: limit, complete: false });
    const limit = 2n ** 53n + 1n;
    expect(count({ size: 8, parks: 0 }, { limit, maxNodes: 100_000 }).complete).toBe(false);
  });

  it('gives a lower bound when its budget runs out, and is then counted afresh', () => {
    for (const puzzle of [draft(6), { ...draft(6), right: padded(6, 0, 0, 2) }]) {
      const partial = count(puzzle, { maxNodes: 1000 });
      const whole = count(puzzle);
      expect([partial.complete, whole.complete]).toEqual([false, true]);
      expect(partial.count).toBeGreaterThan(8n);
      expect(partial.count).toBeLessThan(whole.count);
    }
  });

  it('is not cut up for threads, as one with many clues is', () => {
    expect(isBestCountedWhole(compile(draft(7)), 64)).toBe(true);
    const crowded = largePuzzle({ size: 7 }, { cluePercent: 60, givenPercent: 0 }, new Random(1));
    expect(isBestCountedWhole(compile(crowded), 2)).toBe(false);
    const between = compile({ ...draft(7), right: [3, 0, 2, 4, 0, 0, 2], bottom: padded(7, 0, 3, 0, 0, 4) });
    expect([2, 64].map((threads) => isBestCountedWhole(between, threads))).toEqual([true, false]);
  });
});

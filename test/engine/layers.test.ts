import { describe, expect, it } from 'vitest';
import { kernelCount } from '../../src/engine/endgame/kernel.ts';
import { countByLayers, layeredFillings } from '../../src/engine/layers/kernel.ts';
import { Tally } from '../../src/engine/tally.ts';
import { count, solutions, verify } from '../../src/index.ts';
import { compile, gridOf } from '../../src/model/board.ts';
import { Budget } from '../../src/model/budget.ts';
import { Random } from '../../src/model/random.ts';
import { sparsePuzzle } from '../support/large-puzzles.ts';
import { randomPuzzle, spoiled } from '../support/random-puzzles.ts';
import { referenceSolutions } from '../support/reference.ts';

function totalOf(method, board) {
  const tally = new Tally();
  expect(method(board, tally, new Budget())).toBe(true);
  return Number(tally.total);
}

const byKernel = (board, tally, budget) => kernelCount(board, 1n, tally, budget);
const sorted = (grids) => Array.from(grids, String).sort();

describe('search by layers', () => {
  it('lists and counts what the reference solver lists', () => {
    const random = new Random('layers');
    for (let round = 0; round < 120; round++) {
      const puzzle = randomPuzzle({ size: 2 + (round % 4) }, random);
      if (round % 3 === 0)
        puzzle.parity = puzzle.givens?.map((row) =>
          row.map(() => (random.below(6) === 0 ? 1 + random.below(2) : 0)),
        );
      const board = compile(puzzle);
      const expected = sorted(referenceSolutions(puzzle));
      const grids = Array.from(layeredFillings(board, new Budget(), Infinity), (ranks) =>
        gridOf(board, ranks),
      );
      expect(sorted(grids), JSON.stringify(puzzle)).toEqual(expected);
      expect(totalOf(countByLayers, board), JSON.stringify(puzzle)).toBe(expected.length);
    }
  });

  it('counts as the general kernel does where its batches fill up', () => {
    const random = new Random('larger layers');
    const kinds = [
      [5, 0, 0],
      [6, 12, 0],
      [7, 26, 0],
      [7, 14, 8],
      [8, 32, 5],
      [8, 20, 14],
    ];
    for (let round = 0; round < 36; round++) {
      const [size, clues, givens] = kinds[round % kinds.length];
      const whole = sparsePuzzle({ size }, clues, givens, random);
      const board = compile(round % 5 === 4 ? spoiled(whole, random) : whole);
      expect(totalOf(countByLayers, board), JSON.stringify(board.puzzle)).toBe(totalOf(byKernel, board));
    }
  });

  it('hands a board that it finds hard to the general kernel, and no solution is lost or repeated', () => {
    const random = new Random('hard layers');
    const givesUp = (puzzle) => {
      const attempt = layeredFillings(compile(puzzle), new Budget(), 500);
      const steps = [attempt.next(), attempt.next()];
      attempt.return(true);
      return steps.some(({ value }) => value === false);
    };
    const hard = Array.from({ length: 200 }, () => sparsePuzzle({ size: 8 }, 28, 10, random)).filter(givesUp);
    expect(hard.length).toBeGreaterThan(1);
    for (const puzzle of hard.slice(0, 3)) {
      const grids = [...solutions(puzzle)];
      expect(verify(puzzle, grids[0]).valid).toBe(true);
      expect([grids.length, new Set(sorted(grids)).size]).toEqual(
        Array(2).fill(totalOf(byKernel, compile(puzzle))),
      );
    }
  });

  it('stops at a limit or a spent budget, and then counts afresh', () => {
    const puzzle = sparsePuzzle({ size: 7 }, 20, 0, new Random(1));
    expect(count(puzzle, { limit: 500 })).toEqual({ count: 500n, complete: false });
    const partial = count(puzzle, { maxNodes: 1000 });
    const whole = totalOf(byKernel, compile(puzzle));
    expect([partial.complete, partial.count < whole]).toEqual([false, true]);
    expect(count(puzzle)).toEqual({ count: BigInt(whole), complete: true });
  });
});

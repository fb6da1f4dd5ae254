import { afterEach, describe, expect, it, vi } from 'vitest';
import { kernelFillings } from '../../src/engine/kernel/kernel.ts';
import {
  Budget,
  BudgetError,
  check,
  count,
  PuzzleError,
  solutions,
  solve,
  solvePuzzle,
  trueCandidates,
  verify,
} from '../../src/index.ts';
import { compile } from '../../src/model/board.ts';
import { clueListOf } from '../../src/model/clue-order.ts';
import { cluesOf } from '../../src/model/sight.ts';
import { learnedFillings } from '../../src/sat/search.ts';
import { completed } from '../../src/solve/search.ts';

const digits = (text) => text.split('/').map((row) => [...row].map(Number));
const oneClue = (size, clue) => [clue, ...Array(size - 1).fill(0)];

describe('count', () => {
  it.each([
    [{ size: 1 }, 1n],
    [{ size: 4 }, 576n],
    [{ size: 5 }, 161_280n],
    [{ size: 6 }, 812_851_200n],
    [{ size: 7 }, 61_479_419_904_000n],
    [{ size: 4, box: [2, 2] }, 288n],
    [{ size: 6, box: [3, 2] }, 28_200_960n],
    [{ size: 5, diagonals: true }, 960n],
    [{ size: 7, diagonals: true }, 862_848_000n],
    [{ size: 6, parks: 5 }, 720n],
    // 274 of the 720 orders of six heights show two buildings.
    [{ size: 6, left: oneClue(6, 2) }, (812_851_200n / 720n) * 274n],
    [{ size: 6, top: oneClue(6, 2) }, (812_851_200n / 720n) * 274n],
    // Stirling numbers of the first kind, the second above 2⁵³.
    [{ size: 12, singleLine: true, left: oneClue(12, 3) }, 150_917_976n],
    [{ size: 19, singleLine: true, left: oneClue(19, 3) }, 34_012_249_593_822_720n],
  ])('knows the total of %j', (puzzle, total) => {
    expect(count(puzzle)).toEqual({ count: total, complete: true });
  });

  it.each([0, 1, 7, 100, 101, 100_000, 10n ** 16n + 1n])('stops at a limit of %s', (limit) => {
    expect(count({ size: 9 }, { limit })).toEqual({ count: BigInt(limit), complete: false });
  });

  it('is complete below its limit', () => {
    expect(count({ size: 4 }, { limit: 577 })).toEqual({ count: 576n, complete: true });
  });

  it.each([-1, 1.5, '2'])('refuses a limit of %j', (limit) => {
    expect(() => count({ size: 4 }, { limit })).toThrow(PuzzleError);
  });
});

describe('solvePuzzle', () => {
  const grid = digits('2143/3412/4231/1324');
  const clues = [0, 0, 1, 2, 0, 2, 0, 0, 0, 3, 0, 0, 0, 1, 0, 0];

  it('reads clockwise unless told otherwise', () => {
    expect(solvePuzzle(clues)).toEqual(grid);
    for (const order of ['clockwise', 'tblr', 'trbl']) {
      expect(solvePuzzle(clueListOf({ size: 4, ...cluesOf(grid) }, order), { order })).toEqual(grid);
    }
  });

  it('names the order that has a solution', () => {
    const list = clueListOf({ size: 4, ...cluesOf(grid) }, 'tblr');
    expect(() => solvePuzzle(list)).toThrow(/no solution in clockwise order.*order: 'tblr'/);
  });

  it('refuses a list that is no puzzle', () => {
    expect(() => solvePuzzle(Array(27).fill(0))).toThrow('27 clues');
    expect(() => solvePuzzle(oneClue(28, 9))).toThrow('top clue 1 is 9');
    expect(() => solvePuzzle(clues, { order: 'spiral' })).toThrow(PuzzleError);
  });
});

describe('a spent budget', () => {
  it.each([6, 9, 12, 16, 32])('is never an answer at size %i', (size) => {
    const puzzle = { size, left: oneClue(size, 3) };
    for (const budget of [{ maxNodes: 1 }, { timeoutMs: 0 }]) {
      expect(solve(puzzle, budget)).toEqual({ status: 'unknown' });
      expect(check(puzzle, budget).status).toBe('unknown');
      expect(count(puzzle, budget).complete).toBe(false);
      expect(trueCandidates(puzzle, budget).complete).toBe(false);
      expect(() => [...solutions(puzzle, budget)]).toThrow(BudgetError);
      expect(() => solvePuzzle(clueListOf(puzzle, 'clockwise'), budget)).toThrow(BudgetError);
    }
  });

  it('leaves a count below the truth, and the next count unharmed', () => {
    const partial = count({ size: 7, top: oneClue(7, 2) }, { maxNodes: 5000 });
    expect(partial.complete).toBe(false);
    expect(partial.count).toBeGreaterThan(8n);
    expect(partial.count).toBeLessThan(21_517_796_966_400n);
    expect(count({ size: 5 }).count).toBe(161_280n);
  });

  it('can be shared, and tells the work done', () => {
    const budget = new Budget();
    solve({ size: 6 }, { budget });
    const once = budget.nodes;
    solve({ size: 6 }, { budget });
    expect(once).toBeGreaterThan(0);
    expect(budget.nodes).toBe(2 * once);
  });
});

describe('solutions', () => {
  it('are not disturbed by other searches in between', () => {
    const [four, three] = [solutions({ size: 4 }), solutions({ size: 3 })];
    const seen = new Set();
    for (const grid of four) {
      seen.add(String(grid)).add(String(three.next().value));
      expect(count({ size: 4, box: [2, 2] }).count).toBe(288n);
    }
    expect(seen.size).toBe(576 + 12 + 1);
  });

  it('come once each when clause learning takes over after the first', () => {
    const board = compile({ size: 4 });
    const attempt = kernelFillings(board, new Budget(), 1);
    const listed = Array.from(
      completed(attempt, board, () => learnedFillings(board, new Budget())),
      (filling) => Array.from(filling).join(),
    );
    expect(listed).toHaveLength(576);
    expect(new Set(listed).size).toBe(576);
  });
});

describe('without WebAssembly', () => {
  afterEach(() => {
    vi.unstubAllGlobals();
    vi.resetModules();
  });

  it('the answers are the same', async () => {
    vi.resetModules();
    const [plainCount, plainSolve] = [
      await import('../../src/solve/count.ts'),
      await import('../../src/solve/solve.ts'),
    ];
    const compiled = vi.fn(() => {
      throw new Error('blocked');
    });
    vi.stubGlobal('WebAssembly', {
      get Module() {
        return compiled();
      },
    });
    expect(plainCount.count({ size: 5 }).count).toBe(161_280n);
    const sudoku = { size: 9, box: [3, 3] };
    expect(verify(sudoku, plainSolve.solve(sudoku).grid).valid).toBe(true);
    expect(compiled).toHaveBeenCalled();
  });
});

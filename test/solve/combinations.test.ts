import { describe, expect, it } from 'vitest';
import { kernelFillings } from '../../src/engine/kernel/kernel.ts';
import { portableFillings } from '../../src/engine/portable/search.ts';
import { sudokuFillings } from '../../src/engine/sudoku/kernel.ts';
import { randomSquare } from '../../src/generate/squares/square.ts';
import { analyze, check, count, solve, split, trueCandidates, verify } from '../../src/index.ts';
import { compile, gridOf, withImpliedConstraints } from '../../src/model/board.ts';
import { Budget } from '../../src/model/budget.ts';
import { listItems, rulesOf, withItems } from '../../src/model/items.ts';
import { withMarkings } from '../../src/model/markings.ts';
import { Random } from '../../src/model/random.ts';
import { RULES, ruleIdsOf } from '../../src/model/rules.ts';
import { canonicalPuzzle, transformPuzzle } from '../../src/model/symmetry.ts';
import { transformGrid } from '../../src/model/turn.ts';
import { learnedFillings } from '../../src/sat/search.ts';
import { randomSolution } from '../support/random-puzzles.ts';
import { combinedPuzzle, randomCombination, spoiledAnywhere } from '../support/random-rules.ts';
import { referenceSolutions } from '../support/reference.ts';

const sorted = (grids) => [...grids].map(String).sort();

/** Undefined if the engine declines the board. */
function listWith(engine, board) {
  const fillings = engine(board, new Budget(), Infinity);
  return fillings && sorted(Array.from(fillings, (filling) => gridOf(board, filling)));
}

function squareOf(rules, random) {
  const empty = compile(rules);
  return gridOf(empty, randomSquare(empty, random));
}

describe('random combinations of all rules', () => {
  const random = new Random('combinations');
  const cases = Array.from({ length: 300 }, () => randomCombination(random)).map((puzzle) => ({
    puzzle,
    text: JSON.stringify(puzzle),
    grids: [...referenceSolutions(puzzle)],
  }));

  it('draw every rule that combines, with no, one and several solutions', () => {
    for (const { id } of RULES.filter(({ fillsFirstRow }) => !fillsFirstRow)) {
      const own = cases.filter(({ puzzle }) => ruleIdsOf(puzzle).includes(id));
      expect(new Set(own.map(({ grids }) => Math.min(2, grids.length))).size, id).toBe(3);
    }
  });

  it('give every engine that takes them the solutions of the reference solver', () => {
    for (const { puzzle, text, grids } of cases) {
      const board = compile(puzzle);
      expect(listWith(portableFillings, board), text).toEqual(sorted(grids));
      expect(listWith(learnedFillings, board), text).toEqual(sorted(grids));
      for (const engine of [portableFillings, learnedFillings]) {
        expect(listWith(engine, withImpliedConstraints(board)), text).toEqual(sorted(grids));
      }
      expect(listWith(kernelFillings, board) ?? sorted(grids), text).toEqual(sorted(grids));
    }
  });

  it('are counted, split and marked with their true candidates', () => {
    for (const { puzzle, text, grids } of cases) {
      expect(count(puzzle), text).toEqual({ count: BigInt(grids.length), complete: true });
      const parts = split(puzzle, { parts: 3 });
      expect(
        parts.reduce((sum, part) => sum + count(part).count, 0n),
        text,
      ).toBe(BigInt(grids.length));
      const firstCell = [...new Set(grids.map((grid) => grid[0][0]))].sort();
      expect(trueCandidates(puzzle).candidates[0][0], text).toEqual(firstCell);
      expect(JSON.stringify(puzzle)).toBe(text);
    }
  });

  it('are judged by `verify` as by the reference solver', () => {
    for (const { puzzle, text, grids } of cases) {
      const open = { ...puzzle, givens: undefined };
      const { size, parks, box, diagonals } = puzzle;
      for (const grid of [...grids.slice(0, 1), randomSolution({ size, parks, box, diagonals }, random)]) {
        const { valid, violations } = verify(open, grid);
        expect(valid, text).toBe([...referenceSolutions({ ...open, givens: grid })].length === 1);
        for (const { message } of violations) expect(message).toMatch(/^\w[^{]*\.$/);
      }
    }
  });

  it('keep their solutions when turned or mirrored', () => {
    for (const { puzzle, text, grids } of cases.slice(0, 120)) {
      const symmetry = random.below(8);
      const turned = transformPuzzle(puzzle, symmetry);
      const expected = sorted(grids.map((grid) => transformGrid(grid, symmetry)));
      expect(listWith(portableFillings, compile(turned)), text).toEqual(expected);
      expect(JSON.stringify(canonicalPuzzle(turned)), text).toBe(JSON.stringify(canonicalPuzzle(puzzle)));
    }
  });

  it('are analysed truly', () => {
    const status = (puzzle) => check(puzzle).status;
    for (const { puzzle, text } of cases.filter(({ grids }) => grids.length !== 1).slice(0, 50)) {
      const { additions, conflict, conflictMarkings = [], repairs = [], complete } = analyze(puzzle);
      expect(complete, text).toBe(true);
      for (const change of additions ? [additions] : repairs.map((repair) => [repair])) {
        expect(status(withItems(puzzle, change)), text).toBe('unique');
      }
      if (!conflict) continue;
      const keeping = (markings) => withItems(withMarkings(rulesOf(puzzle), markings), conflict);
      expect(status(keeping(conflictMarkings)), text).toBe('unsolvable');
      for (const spared of conflictMarkings) {
        expect(status(keeping(conflictMarkings.filter((other) => other !== spared))), text).not.toBe(
          'unsolvable',
        );
      }
    }
  });
});

describe('beyond the reference solver', () => {
  it.each([{ size: 8 }, { size: 9, box: [3, 3] }, { size: 9, parks: 2 }, { size: 13 }])(
    'the engines agree on %j',
    (rules) => {
      const random = new Random(JSON.stringify(rules));
      for (let round = 0; round < 10; round++) {
        const whole = combinedPuzzle(rules, squareOf(rules, random), 25 + 3 * rules.size, random);
        const puzzle = round % 3 === 2 ? spoiledAnywhere(whole, random) : whole;
        const board = compile(puzzle);
        const expected = listWith(learnedFillings, board);
        if (puzzle === whole) expect(expected.length).toBeGreaterThan(0);
        for (const engine of [portableFillings, kernelFillings, sudokuFillings]) {
          expect(listWith(engine, board) ?? expected, JSON.stringify(puzzle)).toEqual(expected);
        }
      }
    },
  );

  it.each([{ size: 20, parks: 3 }, { size: 32 }])('%j is solved', (rules) => {
    const random = new Random(rules.size);
    const solution = squareOf(rules, random);
    for (let round = 0; round < 2; round++) {
      const puzzle = combinedPuzzle(rules, solution, 70, random);
      expect(listItems(puzzle).length).toBeGreaterThan(0);
      expect(verify(puzzle, solve(puzzle).grid).violations).toEqual([]);
    }
  });
});

describe('a fast path takes only what it knows', () => {
  it('the Sudoku kernel declines other houses', () => {
    const board = compile({ size: 9, box: [3, 3] });
    const { geometry } = compile({ size: 9, box: [3, 3], diagonals: true });
    expect(sudokuFillings(board, new Budget(), 1)).toBeDefined();
    expect(sudokuFillings({ ...board, geometry }, new Budget(), 1)).toBeUndefined();
    const regions = Array.from({ length: 9 }, (_, row) => new Array(9).fill(row));
    expect(sudokuFillings(compile({ size: 9, regions }), new Budget(), 1)).toBeUndefined();
  });

  it('other weights are declined by the kernel, and added up by the rest', () => {
    // With these weights, 9 is a 1 and the 4 seen, or a 2 and the 4.
    const board = { ...compile({ size: 4, sums: true, left: [9, 0, 0, 0] }), weights: [2, 2, 3, 7] };
    const meets = ([[first, ...rest]]) => first <= 2 && rest.find((height) => height > first) === 4;
    const expected = sorted([...referenceSolutions({ size: 4 })].filter(meets));
    expect(expected).toHaveLength(120);
    expect(listWith(kernelFillings, board)).toBeUndefined();
    expect(listWith(portableFillings, board)).toEqual(expected);
    expect(listWith(learnedFillings, board)).toEqual(expected);
  });
});

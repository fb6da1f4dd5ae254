import { describe, expect, test } from 'vitest';
import { type Puzzle, tallestHeight } from '../../src/data/puzzle.ts';
import {
  type Item,
  isClue,
  listItems,
  rulesOf,
  valueAt,
  withItems,
  withoutItems,
} from '../../src/model/items.ts';
import { Random } from '../../src/model/random.ts';
import { largestClue } from '../../src/model/rules.ts';
import { cluesOf } from '../../src/model/sight.ts';
import { describeAnalysis } from '../../src/solve/analysis/describe.ts';
import { type Analysis, analyze } from '../../src/solve/analyze.ts';
import { rate } from '../../src/solve/rate.ts';
import { randomPuzzle, randomSolution, smallVariants } from '../support/random-puzzles.ts';
import { referenceSolutions } from '../support/reference.ts';

/** 0, 1, or 2 for several. */
function solutionCount(puzzle: Puzzle): number {
  const grids = referenceSolutions(puzzle);
  return [grids.next(), grids.next()].filter(({ done }) => !done).length;
}

function allRepairs(puzzle: Puzzle): Item[] {
  return listItems(puzzle).flatMap((item) => {
    const largest = isClue(item) ? largestClue(puzzle) : tallestHeight(puzzle);
    const values = [...Array(largest + 1).keys(), ...(puzzle.parks && !isClue(item) ? [-1] : [])];
    const changes = values.map((value) => ({ ...item, value }));
    return changes.filter((change) => solutionCount(withItems(puzzle, [change])) === 1);
  });
}

const without = (items: Item[], item: Item) => items.filter((other) => other !== item);

/** What must hold of any analysis, finished or not. */
function expectSound(puzzle: Puzzle, { status, conflict, repairs, additions, redundant }: Analysis) {
  if (status !== 'unknown') expect(status).toBe(['unsolvable', 'unique', 'multiple'][solutionCount(puzzle)]);
  if (conflict) {
    expect(listItems(puzzle)).toEqual(expect.arrayContaining(conflict));
    expect(solutionCount(withItems(rulesOf(puzzle), conflict))).toBe(0);
    for (const item of conflict) {
      expect(solutionCount(withItems(rulesOf(puzzle), without(conflict, item)))).toBeGreaterThan(0);
    }
  }
  for (const repair of repairs ?? []) expect(solutionCount(withItems(puzzle, [repair]))).toBe(1);
  for (const item of redundant ?? []) expect(solutionCount(withoutItems(puzzle, [item]))).toBe(1);
  if (additions) {
    expect(additions.map((item) => valueAt(puzzle, item))).toEqual(additions.map(() => 0));
    expect(solutionCount(withItems(puzzle, additions))).toBe(1);
  }
}

function expectComplete(puzzle: Puzzle, analysis: Analysis) {
  const { status, complete, level, conflict, repairs, additions = [], redundant } = analysis;
  expect(complete).toBe(true);
  if (status === 'unsolvable') {
    expect(conflict).toBeDefined();
    expect(new Set(repairs)).toEqual(new Set(allRepairs(puzzle)));
  } else if (status === 'unique') {
    expect(level).toBe(rate(puzzle).level);
    const spare = listItems(puzzle).filter((item) => solutionCount(withoutItems(puzzle, [item])) === 1);
    expect(redundant).toEqual(spare);
  } else {
    expect(additions.length).toBeGreaterThan(0);
    for (const item of additions) expect(solutionCount(withItems(puzzle, without(additions, item)))).toBe(2);
  }
}

const quickVariants = smallVariants.filter(({ size, singleLine }) => size <= 4 || singleLine);

describe('on seeded puzzles, against the reference solver', () => {
  test.each(quickVariants)('%j', (rules) => {
    const random = new Random(`analyze ${JSON.stringify(rules)}`);
    for (let round = 0; round < 10; round++) {
      const puzzle = randomPuzzle(rules, random);
      const before = structuredClone(puzzle);
      const analysis = analyze(puzzle);
      expect(puzzle).toEqual(before);
      expectSound(puzzle, analysis);
      expectComplete(puzzle, analysis);
    }
  });

  test('a small budget leaves parts out but never makes them wrong', () => {
    const random = new Random('budgets');
    const endings = new Set<boolean>();
    for (let round = 0; round < 60; round++) {
      const puzzle = randomPuzzle({ size: 4 }, random);
      const analysis = analyze(puzzle, { maxNodes: random.below(40) });
      expectSound(puzzle, analysis);
      if (analysis.complete) expectComplete(puzzle, analysis);
      endings.add(analysis.complete);
    }
    expect(endings.size).toBe(2);
  });
});

test('the repairs of a mistyped clue include the right value', () => {
  const random = new Random('typos');
  let tried = 0;
  while (tried < 5) {
    const puzzle = { size: 6, ...cluesOf(randomSolution({ size: 6 }, random)) };
    if (analyze(puzzle).status !== 'unique') continue;
    const right = random.pick(listItems(puzzle));
    const analysis = analyze(withItems(puzzle, [{ ...right, value: (right.value % 6) + 1 }]));
    if (analysis.status !== 'unsolvable') continue;
    expect(analysis.repairs).toContainEqual(right);
    tried++;
  }
});

test('additions are clues where clues will do, and givens where they will not', () => {
  expect(analyze({ size: 4 }).additions?.every(isClue)).toBe(true);
  const twins = { size: 4, top: [4, 2, 2, 1], bottom: [1, 2, 2, 4], left: [4, 2, 2, 1], right: [1, 2, 2, 4] };
  expect(analyze(twins).additions?.map(isClue)).toEqual([false]);
});

test('a Sudoku stays a Sudoku', () => {
  expect(analyze({ size: 6, box: [3, 2] }).additions?.some(isClue)).toBe(false);
});

test('no time gives no claim', () => {
  expect(analyze({ size: 25 }, { timeoutMs: 0 })).toEqual({ status: 'unknown', complete: false });
});

describe('in words', () => {
  const words = (puzzle: Puzzle, analysis = analyze(puzzle)) =>
    describeAnalysis(puzzle, analysis).flatMap(({ text, details }) => [text, ...details.map((d) => d.text)]);

  test('a conflict and its repairs', () => {
    expect(words({ size: 2, left: [2, 0], right: [2, 0] })).toEqual([
      'The puzzle has no solution.',
      'No grid meets these 2 clues together, though without any one of them the rest can be met:',
      'the 2 left of row 1',
      'the 2 right of row 1',
      'Any one of these changes gives it exactly one solution:',
      'change the 2 left of row 1 to 1',
      'remove the 2 left of row 1',
      'change the 2 right of row 1 to 1',
      'remove the 2 right of row 1',
    ]);
  });

  test('rules that no grid obeys', () => {
    expect(words({ size: 3, diagonals: true, top: [1, 0, 0] })[1]).toMatch(/No grid of this size/);
  });

  test('givens are named by their symbols', () => {
    const givens = [
      [1, 0],
      [0, 1],
    ];
    expect(words({ size: 2, givens, symbols: ['A', 'B'] })).toEqual([
      'The puzzle has exactly one solution. Its level is easy.',
      'It stays unique without any one of these 2 givens, but perhaps not without two:',
      'the A in r1c1',
      'the A in r2c2',
    ]);
  });

  test('an unfinished search does not claim that nothing exists', () => {
    expect(words({ size: 4 }, { status: 'unsolvable', complete: false, repairs: [] })).toEqual([
      'The puzzle has no solution.',
      'The search reached its limit, so this analysis is incomplete.',
    ]);
  });
});

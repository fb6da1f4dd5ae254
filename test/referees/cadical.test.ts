import { describe, expect, test } from 'vitest';
import { check, type Puzzle, solve, verify } from '../../src/index.ts';
import { compile, gridOf } from '../../src/model/board.ts';
import { Budget } from '../../src/model/budget.ts';
import { Random } from '../../src/model/random.ts';
import { toDimacs } from '../../src/sat/dimacs.ts';
import { learnedFillings } from '../../src/sat/search.ts';
import { cadicalCheck, cadicalModel, cadicalSolutions, withClause } from '../support/cadical.ts';
import { largePuzzle } from '../support/large-puzzles.ts';
import { randomPuzzle, smallVariants, spoiled } from '../support/random-puzzles.ts';
import { combinedPuzzle, randomCombination, spoiledAnywhere } from '../support/random-rules.ts';
import { referenceSolutions } from '../support/reference.ts';

const MOST_SOLUTIONS = 6;

/** Every model, helper variables included. */
function countModels(cnf: string): number {
  const model = cadicalModel(cnf);
  if (!model) return 0;
  const variables = Array.from({ length: Number(/^p cnf (\d+)/m.exec(cnf)?.[1]) }, (_, at) => at + 1);
  const oneDiffers = variables.map((variable) => (model.has(variable) ? -variable : variable));
  return 1 + countModels(withClause(cnf, oneDiffers));
}

describe.each(smallVariants)('cadical on the CNF of %j', (rules) => {
  test('finds the solutions of the reference solver, with one model for each', () => {
    const random = new Random(`cnf ${JSON.stringify(rules)}`);
    for (let compared = 0; compared < 5; ) {
      const puzzle = randomPuzzle(rules, random);
      const expected = [...referenceSolutions(puzzle)];
      if (expected.length > MOST_SOLUTIONS) continue;
      expect(cadicalSolutions(puzzle, MOST_SOLUTIONS + 1).sort()).toEqual(expected.sort());
      expect(countModels(toDimacs(puzzle))).toBe(expected.length);
      compared++;
    }
  });
});

test('cadical finds the solutions of random combinations of all rules, with one model for each', () => {
  const random = new Random('cnf combinations');
  const counts = new Set<number>();
  for (let compared = 0; compared < 120; ) {
    const puzzle = randomCombination(random);
    const expected = [...referenceSolutions(puzzle)];
    if (expected.length > 3) continue;
    expect(cadicalSolutions(puzzle, 4).sort(), JSON.stringify(puzzle)).toEqual(expected.sort());
    expect(countModels(toDimacs(puzzle)), JSON.stringify(puzzle)).toBe(expected.length);
    counts.add(expected.length);
    compared++;
  }
  expect(counts.size).toBe(4);
});

function expectAgreement(puzzle: Puzzle): string {
  const { status, grids } = cadicalCheck(puzzle);
  const board = compile(puzzle);
  const [first, second] = learnedFillings(board, new Budget());
  const learned = [first, second].filter(Boolean).map((filling) => gridOf(board, filling));
  const checked = check(puzzle);
  expect(
    { check: checked.status, solve: solve(puzzle).status, learned: learned.length },
    JSON.stringify(puzzle),
  ).toEqual({ check: status, solve: grids.length > 0 ? 'solved' : 'unsolvable', learned: grids.length });
  for (const grid of [...grids, ...learned, ...checked.grids])
    expect(verify(puzzle, grid).violations).toEqual([]);
  return status;
}

describe('cadical agrees with solve, check and clause learning', () => {
  test.each(smallVariants)('on %j', (rules) => {
    const random = new Random(`referee ${JSON.stringify(rules)}`);
    for (let round = 0; round < 4; round++) expectAgreement(randomPuzzle(rules, random));
  });

  // With these shares of givens, puzzles are near the border between one solution and several.
  test.each<[Puzzle, number]>([
    [{ size: 10 }, 28],
    [{ size: 14 }, 42],
    [{ size: 11, parks: 1 }, 35],
    [{ size: 13, parks: 3 }, 45],
    [{ size: 11, sums: true }, 20],
    [{ size: 10, sums: true, parks: 2, diagonals: true }, 15],
    [{ size: 11, diagonals: true }, 30],
    [{ size: 12, box: [4, 3] }, 28],
    [{ size: 32, singleLine: true }, 80],
  ])('on %j', (rules, givenPercent) => {
    const random = new Random(`referee ${JSON.stringify(rules)}`);
    const statuses = Array.from({ length: 6 }, (_, round) => {
      const puzzle = largePuzzle(rules, { cluePercent: 100, givenPercent }, random);
      return expectAgreement(round % 2 ? spoiled(puzzle, random) : puzzle);
    });
    expect(new Set(statuses).size).toBeGreaterThan(1);
  });
});

test('cadical agrees on combinations too large for the reference solver', () => {
  const random = new Random('large combinations');
  const statuses = new Set<string>();
  for (let round = 0; round < 45; round++) {
    const rules = random.pick([{ size: 8 }, { size: 9, box: [3, 3] }, { size: 9, parks: 2 }, { size: 14 }]);
    const { givens } = largePuzzle(rules, { cluePercent: 0, givenPercent: 100 }, random);
    const puzzle = combinedPuzzle(rules, givens, 4 * rules.size, random);
    statuses.add(expectAgreement(round % 3 === 0 ? spoiledAnywhere(puzzle, random) : puzzle));
  }
  expect(statuses.size).toBe(3);
});

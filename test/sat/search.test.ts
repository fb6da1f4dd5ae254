import { describe, expect, test } from 'vitest';
import { BudgetError } from '../../src/data/errors.ts';
import { emptyGrid, type Puzzle } from '../../src/data/puzzle.ts';
import { portableFillings } from '../../src/engine/portable/search.ts';
import { compile, gridOf } from '../../src/model/board.ts';
import { Budget } from '../../src/model/budget.ts';
import { Random } from '../../src/model/random.ts';
import { verify } from '../../src/model/verify.ts';
import { learnedFillings } from '../../src/sat/search.ts';
import { largePuzzle, openPuzzle } from '../support/large-puzzles.ts';
import { randomPuzzle, smallVariants } from '../support/random-puzzles.ts';
import { referenceSolutions } from '../support/reference.ts';

function sortedSolutions(board, engine = learnedFillings, budget = new Budget()): string[] {
  return Array.from(engine(board, budget), (filling) => String(gridOf(board, filling))).sort();
}

describe('clause learning lists the solutions of the reference solver', () => {
  test.each(smallVariants)('%j', (rules) => {
    const random = new Random(`learning ${JSON.stringify(rules)}`);
    for (let round = 0; round < 25; round++) {
      const puzzle = randomPuzzle(rules, random);
      const expected = Array.from(referenceSolutions(puzzle), String).sort();
      expect(sortedSolutions(compile(puzzle)), JSON.stringify(puzzle)).toEqual(expected);
    }
  });
});

// A clause that says too much loses solutions, which only a full list after many conflicts can show.
describe('clause learning lists what the portable engine lists', () => {
  test.each<[Puzzle, number, number]>([
    [{ size: 7 }, 100, 0],
    [{ size: 7, parks: 1 }, 100, 0],
    [{ size: 7, parks: 3 }, 100, 8],
    [{ size: 7, sums: true }, 65, 0],
    [{ size: 7, sums: true, parks: 2 }, 75, 0],
    [{ size: 7, diagonals: true }, 70, 0],
    [{ size: 8, box: [4, 2], parks: 2 }, 100, 8],
    [{ size: 10, singleLine: true }, 100, 35],
  ])('%j', (rules, cluePercent, givenPercent) => {
    const random = new Random(JSON.stringify(rules));
    for (let round = 0; round < 3; round++) {
      const board = compile(largePuzzle(rules, { cluePercent, givenPercent }, random));
      expect(sortedSolutions(board)).toEqual(sortedSolutions(board, portableFillings));
    }
  });
});

describe('clause learning finds two valid grids on a large board', () => {
  test.each<[Puzzle, number, number]>([
    [{ size: 32 }, 100, 0],
    [{ size: 32 }, 0, 0],
    [{ size: 31 }, 25, 20],
    [{ size: 32, sums: true }, 100, 0],
    [{ size: 32, parks: 5 }, 100, 0],
    [{ size: 32, singleLine: true }, 100, 40],
    [{ size: 20, parks: 1, sums: true }, 100, 10],
    [{ size: 16, diagonals: true }, 100, 0],
    [{ size: 16, box: [4, 4] }, 100, 0],
    [{ size: 25, box: [5, 5] }, 0, 25],
  ])('%j, with percentages %i of clues and %i of givens', (rules, cluePercent, givenPercent) => {
    const puzzle = largePuzzle(rules, { cluePercent, givenPercent }, new Random(rules.size));
    const board = compile(puzzle);
    const [first, second] = learnedFillings(board, new Budget({ maxNodes: 50_000 }));
    expect(first).not.toEqual(second);
    for (const filling of [first, second])
      expect(verify(puzzle, gridOf(board, filling)).violations).toEqual([]);
  });
});

describe('clause learning', () => {
  test('counts the Latin squares of size 5', () => {
    let count = 0;
    for (const _ of learnedFillings(compile({ size: 5 }), new Budget())) count++;
    expect(count).toBe(161_280);
  });

  test('keeps to the candidates that it is given', () => {
    const board = compile({ size: 4 });
    const startingWith = (ranks: number) =>
      sortedSolutions({ ...board, candidates: board.candidates.with(0, ranks) });
    expect(startingWith(0b0110)).toEqual(sortedSolutions(board).filter((grid) => /^[23]/.test(grid)));
    expect(startingWith(0)).toEqual([]);
  });

  test('sees without a guess that 16 cells cannot share 15 heights', () => {
    const givens = emptyGrid(32);
    for (let row = 1; row <= 17; row++) givens[row].fill(row, 0, 16);
    const board = compile({ size: 32, singleLine: true, givens });
    expect(sortedSolutions(board, learnedFillings, new Budget({ maxNodes: 0 }))).toEqual([]);
  });

  test('runs several searches by turns', () => {
    const random = new Random('turns');
    const boards = [13, 9, 11].map((size) => compile(openPuzzle(size, random)));
    const next = (search) => Array.from({ length: 2 }, () => search.next().value);
    const alone = boards.map((board) => {
      const search = learnedFillings(board, new Budget());
      return [next(search), next(search)];
    });
    const searches = boards.map((board) => learnedFillings(board, new Budget()));
    const rounds = [searches.map(next), searches.map(next)];
    expect(boards.map((_, at) => rounds.map((round) => round[at]))).toEqual(alone);
  });

  test.each([{ maxNodes: 10 }, { timeoutMs: 0 }])('gives up at %j', (limits) => {
    expect(() => learnedFillings(compile({ size: 32 }), new Budget(limits)).next()).toThrow(BudgetError);
  });
});

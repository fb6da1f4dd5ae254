import { describe, expect, test } from 'vitest';
import { compile, gridOf } from '../../src/model/board.ts';
import { Budget } from '../../src/model/budget.ts';
import { Random } from '../../src/model/random.ts';
import { learnedFillings } from '../../src/sat/search.ts';
import { randomPuzzle, smallVariants } from '../support/random-puzzles.ts';
import { referenceSolutions } from '../support/reference.ts';

describe.each(smallVariants)('clause learning on %j', (rules) => {
  test('lists the solutions of the reference solver', () => {
    const random = new Random(`learning ${JSON.stringify(rules)}`);
    for (let round = 0; round < 40; round++) {
      const puzzle = randomPuzzle(rules, random);
      const board = compile(puzzle);
      const found = [...learnedFillings(board, new Budget())].map((filling) => gridOf(board, filling));
      expect(found.map(String).sort(), JSON.stringify(puzzle)).toEqual(
        [...referenceSolutions(puzzle)].map(String).sort(),
      );
    }
  });
});

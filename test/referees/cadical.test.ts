import { describe, expect, test } from 'vitest';
import { Random } from '../../src/model/random.ts';
import { toDimacs } from '../../src/sat/dimacs.ts';
import { cadicalModel, cadicalSolutions, withClause } from '../support/cadical.ts';
import { randomPuzzle, smallVariants } from '../support/random-puzzles.ts';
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

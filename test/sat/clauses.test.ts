import { expect, test } from 'vitest';
import { compile } from '../../src/model/board.ts';
import { Causes } from '../../src/sat/causes.ts';
import { Clauses, PERMANENT } from '../../src/sat/propagators/clauses.ts';
import { detailOf, Trail } from '../../src/sat/trail.ts';

test('forgetting spares permanent clauses and reasons, which go on working', () => {
  const trail = new Trail(compile({ size: 8 }));
  const clauses = new Clauses(trail);
  const eitherIsLowest = (cell: number, glue: number) => {
    const clause = new Causes(trail);
    clause.add(cell, 1);
    clause.add(cell + 1, 1);
    clauses.add(clause, glue);
  };
  const forcesNeighbour = (cell: number) => {
    trail.guess(cell, ~1);
    clauses.follow(trail.length - 1);
    return trail.candidates[cell + 1] === 1;
  };
  for (const [at, glue] of [9, PERMANENT, 9, 9, 2, 2, 2].entries()) eitherIsLowest(2 * at, glue);
  expect(forcesNeighbour(4)).toBe(true);

  clauses.forgetHalf();

  const causes = new Causes(trail);
  expect(clauses.explain(detailOf(trail.reasonAt[trail.latestOf[5]]), 5, causes)).toBe(1);
  expect(causes.cells).toEqual([4]);
  expect([0, 2, 6, 12].map(forcesNeighbour)).toEqual([false, true, false, true]);
});

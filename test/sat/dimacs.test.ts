import { expect, test } from 'vitest';
import { PuzzleError } from '../../src/data/errors.ts';
import { toDimacs } from '../../src/sat/dimacs.ts';
import { legendOf } from '../support/cadical.ts';
import { smallVariants } from '../support/random-puzzles.ts';

test.each(smallVariants)('the CNF of %j has the size that its header states', (rules) => {
  const cnf = toDimacs({ ...rules, left: [1, ...new Array(rules.size - 1).fill(0)] });
  const [header, ...clauses] = cnf.split('\n').filter((line) => line !== '' && !line.startsWith('c '));
  const variables = clauses.flatMap((clause) =>
    clause.split(' ').map((literal) => Math.abs(Number(literal))),
  );
  expect(header).toBe(`p cnf ${Math.max(...variables)} ${clauses.length}`);
  expect(clauses.filter((clause) => !/^(-?[1-9]\d* )+0$/.test(clause))).toEqual([]);
});

test('the comments name each cell and height', () => {
  const cnf = toDimacs({ size: 3, parks: 1 });
  expect(legendOf(cnf)).toHaveLength(27);
  expect(cnf).toContain('c var 4 row 1 column 2 park\n');
  expect(cnf).toContain('c var 27 row 3 column 3 height 2\n');
});

test('a malformed puzzle is refused', () => {
  expect(() => toDimacs({ size: 33 })).toThrow(PuzzleError);
});

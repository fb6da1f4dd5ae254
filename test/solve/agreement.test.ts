import { describe, expect, it } from 'vitest';
import { check, count, solutions, solve, trueCandidates, verify } from '../../src/index.ts';
import { Random } from '../../src/model/random.ts';
import { puzzleFrom, randomPuzzle, randomSolution, smallVariants } from '../support/random-puzzles.ts';
import { referenceSolutions } from '../support/reference.ts';

const sorted = (grids) => [...grids].map((grid) => JSON.stringify(grid)).sort();

describe('every question agrees with the reference solver', () => {
  it.each(smallVariants.map((rules) => [JSON.stringify(rules), rules]))('%s', (name, rules) => {
    const random = new Random(name);
    for (let round = 0; round < 25; round++) {
      const puzzle = randomPuzzle(rules, random);
      const text = JSON.stringify(puzzle);
      const expected = [...referenceSolutions(puzzle)];

      expect(sorted(solutions(puzzle)), text).toEqual(sorted(expected));
      expect(count(puzzle), text).toEqual({ count: BigInt(expected.length), complete: true });
      expect(check(puzzle).status, text).toBe(['unsolvable', 'unique'][expected.length] ?? 'multiple');
      const { grid } = solve(puzzle);
      expect(grid ? verify(puzzle, grid).valid : 'none', text).toBe(expected.length > 0 ? true : 'none');
      const valuesAt = (row, col) =>
        [...new Set(expected.map((each) => each[row][col]))].filter(Boolean).sort();
      expect(trueCandidates(puzzle), text).toEqual({
        candidates: puzzle.givens.map((values, row) => values.map((_, col) => valuesAt(row, col))),
        complete: true,
      });
      expect(JSON.stringify(puzzle)).toBe(text);
    }
  });
});

it('counting by symmetry agrees with it where rows, columns or heights are alike', () => {
  const random = new Random('symmetry');
  for (let round = 0; round < 150; round++) {
    const rules = random.pick(smallVariants.filter(({ size, singleLine }) => size === 4 && !singleLine));
    const density = { cluePercent: 30, givenPercent: 6 };
    const { givens, top, bottom, left, right } = puzzleFrom(
      rules,
      randomSolution(rules, random),
      density,
      random,
    );
    const puzzle = { ...rules, givens, ...random.pick([{}, { top, bottom }, { left, right }]) };
    expect(count(puzzle).count, JSON.stringify(puzzle)).toBe(BigInt([...referenceSolutions(puzzle)].length));
  }
});

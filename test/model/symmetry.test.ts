import { expect, test } from 'vitest';
import { Random } from '../../src/model/random.ts';
import { canonicalPuzzle, transformPuzzle } from '../../src/model/symmetry.ts';
import { SYMMETRIES, transformGrid } from '../../src/model/turn.ts';
import { verify } from '../../src/model/verify.ts';
import { puzzleFrom, randomSolution, smallVariants } from '../support/random-puzzles.ts';

test('a turned puzzle has the turned solution, and the same canonical form', () => {
  const random = new Random('symmetry');
  for (const rules of smallVariants.filter(({ singleLine }) => !singleLine)) {
    const solution = randomSolution(rules, random);
    const puzzle = puzzleFrom(rules, solution, { cluePercent: 60, givenPercent: 30 }, random);
    for (const symmetry of SYMMETRIES) {
      const turned = transformPuzzle(puzzle, symmetry);
      expect(verify(turned, transformGrid(solution, symmetry)).violations).toEqual([]);
      expect(canonicalPuzzle(turned)).toEqual(canonicalPuzzle(puzzle));
    }
  }
});

test('the eight symmetries differ', () => {
  expect(
    new Set(
      SYMMETRIES.map((symmetry) =>
        String(
          transformGrid(
            [
              [1, 2],
              [3, 4],
            ],
            symmetry,
          ),
        ),
      ),
    ).size,
  ).toBe(8);
});

import { expect } from 'vitest';
import { type Puzzle, SIDES } from '../../src/data/puzzle.ts';
import type { Places } from '../../src/generate/types.ts';
import { isClue, itemsOfSolution, withItems } from '../../src/model/items.ts';
import type { Random } from '../../src/model/random.ts';
import { randomSolution } from './random-puzzles.ts';

/** So many places for clues, and none for givens. */
export function randomPlaces(size: number, count: number, random: Random): Places {
  const chosen = random.shuffled([...Array(4 * size).keys()]).slice(0, count);
  return Object.fromEntries(
    SIDES.map((side, at) => [
      side,
      Array.from({ length: size }, (_, index) => chosen.includes(at * size + index)),
    ]),
  );
}

/** So many clues of a random grid. */
export function randomTemplate(rules: Puzzle, count: number, random: Random): Puzzle {
  const clues = itemsOfSolution(rules, randomSolution(rules, random)).filter(isClue);
  return withItems(rules, random.shuffled(clues).slice(0, count));
}

export function expectAtPlaces(puzzle: Puzzle, places: Places): void {
  const filled = (values: readonly unknown[] = []) =>
    values.flat().flatMap((value, at) => (value ? [at] : []));
  for (const key of [...SIDES, 'givens'] as const)
    expect(filled(puzzle[key]), key).toEqual(filled(places[key]));
}

// An outside SAT solver must agree that what we generate has one solution, and which.
import { expect, test } from 'vitest';
import { libraryPuzzle } from '../../src/collection/library.ts';
import { LEVELS } from '../../src/data/puzzle.ts';
import { generateDraw } from '../../src/generate/generate.ts';
import { listKinds, OFFERS, optionsOfKind, settingsOf } from '../../src/generate/offers/offers.ts';
import type { GenerateOptions } from '../../src/generate/types.ts';
import { Random } from '../../src/model/random.ts';
import { cadicalCheck } from '../support/cadical.ts';
import { randomPlaces, randomTemplate } from '../support/themes.ts';

function expectUnique(options: GenerateOptions) {
  const { puzzle, solution } = generateDraw({ ...options, seed: 'referee' });
  expect(cadicalCheck(puzzle), JSON.stringify(puzzle)).toEqual({ status: 'unique', grids: [solution] });
}

test.each<GenerateOptions>([
  { size: 7 },
  { size: 6, givens: 'none' },
  { size: 7, parks: 1 },
  { size: 7, parks: 2, symmetry: 'half-turn' },
  { size: 6, diagonals: true },
  { size: 6, sums: true },
  { box: [3, 2] },
  { box: [3, 3], clues: 'none' },
  { box: [2, 4], parks: 1, diagonals: true, sums: true },
])('every level of %j', (options) => {
  for (const level of LEVELS) expectUnique({ ...options, level });
});

test.each<GenerateOptions>([
  { size: 3 },
  { size: 12, clues: 'none', regions: true },
  { box: [3, 3], clues: 'none', cages: true, level: 'extreme' },
  { box: [3, 2], parks: 1, diagonals: true, regions: true, parity: true, cages: true, clueKind: 'hidden' },
  { size: 12, level: 'hard' },
  { size: 16, level: 'easy' },
  { box: [4, 4], clues: 'none', level: 'medium' },
  { size: 8, singleLine: true, level: 'easy' },
  { size: 12, singleLine: true, level: 'medium' },
])('%j', expectUnique);

test.for(listKinds())('every level that is offered of $name, on its smallest board', ({ name, levels }) => {
  for (const [level, size] of Object.entries(levels)) expectUnique({ ...optionsOfKind(name, size), level });
});

test.for(listKinds())('a medium 9×9 of $name', ({ name }) => {
  expectUnique({ ...optionsOfKind(name, 9), level: 'medium' });
});

test('every two rules together', () => {
  const offers = Object.values(OFFERS).filter(({ standsAlone }) => !standsAlone);
  for (const [at, one] of offers.entries()) {
    for (const other of offers.slice(0, at).filter(({ clueKind }) => !(clueKind && one.clueKind))) {
      expectUnique({ size: 6, ...settingsOf(one, 6)[0], ...settingsOf(other, 6)[0] });
    }
  }
});

test('the last of every hundred in the collection', () => {
  for (let number = 100; number <= 3000; number += 100) {
    expect(cadicalCheck(libraryPuzzle(number)).status, `puzzle ${number}`).toBe('unique');
  }
});

test('6×6 with 16 places for clues, and hard 6×6 from six clues', () => {
  const random = new Random('themes');
  for (let theme = 0; theme < 8; theme++) {
    expectUnique({ places: randomPlaces(6, 16, random) });
    const template = randomTemplate({ size: 6 }, 6, random);
    expectUnique({ template, level: 'hard', givens: theme % 2 ? 'none' : 'few' });
  }
});

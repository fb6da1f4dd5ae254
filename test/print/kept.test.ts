// What the Print page stores. Without a browser, storage falls back on memory.
import { afterEach, expect, test, vi } from 'vitest';
import { listKinds } from '../../src/generate/offers/offers.ts';
import { batchesOf } from '../../src/print/new-puzzles.ts';
import { settingsOf } from '../../src/print/options.ts';
import { exclusionOf } from '../../src/print/repeats.ts';
import { layoutOptionsOf, sourceOf } from '../../src/web/print/form.ts';
import { gatherExercises } from '../../src/web/print/gather.ts';
import { loadForm } from '../../src/web/print/kept-form.ts';
import {
  choiceOf,
  keepPuzzles,
  puzzlesOf,
  seriesFor,
  showSet,
  startSet,
} from '../../src/web/print/kept-puzzles.ts';
import { extrasOf, generateOptionsOf, sizesOf } from '../../src/web/print/wish.ts';
import { removeStored, writeStored } from '../../src/web/storage.ts';

afterEach(() => {
  for (const key of ['print', 'print-puzzles']) removeStored(key);
  vi.unstubAllGlobals();
});

const made = (name) => ({ easy: [{ puzzle: name }] });
const namesIn = (choice) => seriesFor(choice).sets.map(({ puzzles }) => puzzles.easy?.[0].puzzle[0]);

function makeOthers(choice, name) {
  startSet(choice);
  const { sets, shown } = seriesFor(choice);
  keepPuzzles(choice, sets[shown].id, {}, made(name));
}

function formFrom(stored) {
  vi.stubGlobal('navigator', { language: 'en-GB' });
  vi.stubGlobal('location', { href: 'https://example.org/' });
  writeStored('print', stored);
  return loadForm();
}

test('Make others after Undo loses no set, and Undo then leads back to the one that was on show', () => {
  for (const name of 'abc') makeOthers('5×5', name);
  showSet('5×5', 0);
  makeOthers('5×5', 'd');
  expect(namesIn('5×5')).toEqual(['b', 'c', 'a', 'd']);
});

test('two tabs that make the first puzzles at once both keep theirs', () => {
  for (const name of 'ab') keepPuzzles('5×5', 0, {}, made(name));
  expect(namesIn('5×5')).toEqual(['a', 'b']);
});

test('when the room runs out, the set on show and the one before it stay', () => {
  makeOthers('4×4', 'z');
  for (const name of 'abcd') makeOthers('5×5', name.repeat(300_000));
  expect([namesIn('4×4'), namesIn('5×5')]).toEqual([['z'], ['c', 'd']]);
});

test.each([7, { series: 7 }, { series: [null, { choice: 'x', sets: [null], shown: 0 }] }])(
  'damaged storage (%j) counts as empty',
  (stored) => {
    writeStored('print-puzzles', stored);
    expect(puzzlesOf('x', 0)).toEqual({});
  },
);

test('asking for more keeps the puzzles there are, and adds different ones', async () => {
  const gather = (count, kept) =>
    gatherExercises(
      { kind: 'new', options: { size: 4, level: 'easy', seed: 1 }, count, pupils: 0 },
      kept,
      [],
      () => {},
    );
  const two = await gather(2, {});
  const four = await gather(4, two.grown);
  expect(four.exercises.slice(0, 2)).toEqual(two.exercises);
  expect(new Set(four.exercises.map(({ puzzle }) => JSON.stringify(puzzle))).size).toBe(4);
  expect(await gather(2, four.grown)).toEqual({ exercises: two.exercises });
});

test.each([
  [
    { kind: 'skyscrapers', size: 6, parks: 2, sums: true, level: 'medium', rising: true },
    { size: 6, parks: 2, sums: true, level: 'medium' },
  ],
  [
    { kind: 'sudoku', size: 9, parks: 1, sums: true, diagonals: true },
    { size: 9, box: [3, 3], clues: 'none', diagonals: true, level: 'easy' },
  ],
  [
    { kind: 'line', size: 7, parks: 1, allClues: true },
    { size: 7, singleLine: true, level: 'easy' },
  ],
])('the version 1 draft %j asks for the same puzzles', (stored, options) => {
  expect(generateOptionsOf(formFrom({ version: 1, ...stored }))).toEqual(options);
});

test('the version 2 draft opens whole, and asks for the same kept puzzles and the same pages', () => {
  const draft = {
    ...{
      source: 'new',
      kind: 'plain',
      size: 6,
      level: 'medium',
      topLevel: 'expert',
      rising: true,
      count: '3',
    },
    ...{
      also: { sums: true },
      pupils: 'Ana, Ben',
      title: 'Freitag',
      paper: 'letter',
      words: { name: 'Nom' },
    },
  };
  const form = formFrom({ version: 2, ...draft });
  expect(form).toMatchObject({ ...draft, book: false });
  expect(choiceOf(sourceOf(form))).toBe('{"level":"expert","rising":true,"size":6,"sums":true}');
  expect(settingsOf(layoutOptionsOf(form))).toMatchObject({
    book: false,
    firstNumber: 1,
    paper: { name: 'Letter' },
  });
});

test('a second volume has none of the first, which stays kept', async () => {
  const source = sourceOf(formFrom({ book: true, size: 4, topSize: 5, topLevel: 'medium', bookCount: '４' }));
  const one = await gatherExercises(source, {}, [], () => {});
  const puzzles = one.exercises.map(({ puzzle }) => puzzle);
  expect(one.exercises.map(({ puzzle, level }) => `${puzzle.size} ${level}`)).toEqual([
    '4 easy',
    '4 medium',
    '5 easy',
    '5 medium',
  ]);
  const two = await gatherExercises(source, one.grown, puzzles, () => {});
  expect(two.exercises.map(({ puzzle }) => exclusionOf(puzzles)(puzzle))).toEqual([
    false,
    false,
    false,
    false,
  ]);
  expect(await gatherExercises(source, two.grown, [], () => {})).toEqual({ exercises: one.exercises });
});

test('the generator accepts every kind, size and added rule that the page offers', () => {
  const form = formFrom({});
  const wishes = listKinds().flatMap(({ name }) =>
    sizesOf(name).map((size) => ({ ...form, kind: name, size, level: 'hard' })),
  );
  const refused = wishes
    .flatMap((wish) => [wish, ...extrasOf(wish).map(({ name }) => ({ ...wish, also: { [name]: true } }))])
    .flatMap((wish) => {
      try {
        batchesOf({ options: generateOptionsOf(wish), count: 1, rising: false, pupils: 0 });
        return [];
      } catch (error) {
        return `${wish.kind} ${wish.size} ${Object.keys(wish.also)}: ${error.message}`;
      }
    });
  expect(wishes.length).toBeGreaterThan(50);
  expect(refused).toEqual([]);
});

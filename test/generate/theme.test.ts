import { describe, expect, test } from 'vitest';
import { parsePlaces } from '../../src/cli/generating/places.ts';
import { PuzzleError } from '../../src/data/errors.ts';
import { LEVELS, listClues, type Puzzle, SIDES } from '../../src/data/puzzle.ts';
import { generate, generateDraw } from '../../src/generate/generate.ts';
import { themedBoard } from '../../src/generate/theme/board.ts';
import { Theme } from '../../src/generate/theme/theme.ts';
import type { GenerateOptions } from '../../src/generate/types.ts';
import { gridOf } from '../../src/model/board.ts';
import { Budget } from '../../src/model/budget.ts';
import { listItems, valueAt, withoutItems } from '../../src/model/items.ts';
import { Random } from '../../src/model/random.ts';
import { readingsOf, stripValues } from '../../src/model/sight.ts';
import { check } from '../../src/solve/check.ts';
import { rate } from '../../src/solve/rate.ts';
import { fillings } from '../../src/solve/search.ts';
import { referenceSolutions } from '../support/reference.ts';
import { expectAtPlaces, randomPlaces, randomTemplate } from '../support/themes.ts';

const flags = (text: string) => [...text].map((mark) => mark === 'x');
const cells = (text: string) => text.split('/').map(flags);

function expectKept(template: Puzzle, puzzle: Puzzle) {
  for (const item of listItems(template)) expect(valueAt(puzzle, item)).toBe(item.value);
}

describe.each<Puzzle>([
  { size: 5 },
  { size: 5, parks: 1 },
  { size: 4, sums: true },
  { size: 4, clueKind: 'mixed' },
  { size: 4, clueKind: 'hidden' },
  { size: 4, clueKind: 'product' },
  { size: 4, box: [2, 2] },
])('%j', (rules) => {
  const random = new Random(JSON.stringify(rules));

  test('a template stays, with its rules', () => {
    const template = randomTemplate(rules, 4, random);
    const { puzzle, solution } = generateDraw({ template, seed: 1 });
    expect(puzzle).toMatchObject(rules);
    expectKept(template, puzzle);
    expect([...referenceSolutions(puzzle)]).toEqual([solution]);
  });

  test('clues stand at the places, and nowhere else', () => {
    const places = randomPlaces(rules.size, 2 * rules.size + 2, random);
    const { puzzle, solution } = generateDraw({ ...rules, places, seed: 1 });
    expectAtPlaces(puzzle, places);
    expect([...referenceSolutions(puzzle)]).toEqual([solution]);
  });
});

test.each(LEVELS)('fixed places come %s', (level) => {
  const places = randomPlaces(6, 16, new Random(level));
  const puzzle = generate({ places, level, seed: 1 });
  expectAtPlaces(puzzle, places);
  expect(rate(puzzle)).toMatchObject({ status: 'solved', level });
});

test('what is added to a template is all needed, and symmetric if that is asked for', () => {
  const template = { size: 5, top: [0, 3, 0, 0, 0], left: [0, 0, 2, 0, 4] };
  const puzzle = generate({ template, level: 'medium', seed: 1 });
  for (const item of listItems(puzzle).filter((each) => valueAt(template, each) === 0)) {
    expect(['easy', 'medium']).not.toContain(Object(rate(withoutItems(puzzle, [item]))).level);
  }
  const turned = generate({ template, symmetry: 'half-turn', seed: 1 });
  expectKept(template, turned);
  expect(turned.top?.map(Boolean)).toEqual(turned.bottom?.map(Boolean).reverse());
  expect(turned.left?.map(Boolean)).toEqual(turned.right?.map(Boolean).reverse());
});

test('a Sudoku gets no clues, from a template or from places', () => {
  const template = generate({ box: [3, 2], clues: 'none', seed: 1 });
  const draft = withoutItems(template, listItems(template).slice(3));
  const places = { givens: template.givens?.map((row) => row.map(Boolean)) };
  const [completed, patterned] = [
    generate({ template: draft, seed: 2 }),
    generate({ box: [3, 2], places, seed: 2 }),
  ];
  expectKept(draft, completed);
  expect(listClues(completed)).toEqual([]);
  expectAtPlaces(patterned, places);
  expect([completed, patterned].map((puzzle) => check(puzzle).status)).toEqual(['unique', 'unique']);
});

test.each<GenerateOptions>([
  { size: 6, clueValues: [4] },
  { size: 5, clueValues: [2, 3], givens: 'none' },
  { size: 5, clueValues: [1, 2, 3], clues: 'all' },
  {
    size: 5,
    clueValues: [2, 3],
    places: { top: flags('xx.x.'), left: flags('.xx.x'), right: flags('x..x.') },
  },
  { size: 5, clueValues: [2, 3], template: { size: 5, top: [3, 0, 0, 0, 0] }, signs: true, regions: true },
])('every clue has an allowed value: %j', (options) => {
  const { puzzle, solution } = generateDraw({ ...options, seed: 1 });
  const values = listClues(puzzle).map(({ value }) => value);
  expect(values.length).toBeGreaterThanOrEqual(options.clues === 'all' ? 20 : 1);
  expect(options.clueValues).toEqual(expect.arrayContaining(values));
  expect([...referenceSolutions(puzzle)]).toEqual([solution]);
});

test.each<Puzzle>([
  { size: 4 },
  { size: 4, parks: 1 },
  { size: 4, clueKind: 'mixed' },
  { size: 4, clueKind: 'hidden' },
])('the board of a theme has just the grids that show its values: %j', (rules) => {
  const random = new Random(JSON.stringify(rules));
  const grids = [...referenceSolutions(rules)];
  for (const clueValues of [[2], [1, 3], [2, 3], undefined]) {
    const places = SIDES.map((side) => ({ side, index: random.below(4), value: 0 }));
    const board = themedBoard(rules, new Theme({ kept: [], places, isClosed: true, clueValues }));
    const suited = grids.filter((grid) =>
      places.every(({ side, index }) =>
        readingsOf(stripValues(grid, side, index), rules).some(
          (value) => clueValues?.includes(value) ?? true,
        ),
      ),
    );
    const found = [...fillings(board, new Budget())].map((filling) => gridOf(board, filling));
    expect(found.map(String).sort()).toEqual(suited.map(String).sort());
  }
});

const FULL = flags('xxxx');
const SQUARE = [
  [1, 2, 3, 4],
  [2, 1, 4, 3],
  [3, 4, 1, 2],
  [4, 3, 2, 1],
];
const ONE = { size: 4, top: [1, 0, 0, 0] };

test.each<[options: object, reason: string]>([
  [{ template: { size: 4, top: [1, 2, 1, 0] } }, 'no grid has the 1 above column 1 and the 1 above column 3'],
  [{ template: { size: 4, top: [5, 0, 0, 0] } }, 'top clue 1'],
  [{ template: { size: 4, top: [4, 0, 0, 0] }, parks: 1 }, 'top clue 1'],
  [{ template: ONE, size: 5 }, 'differ in "size"'],
  [{ template: ONE, clues: 'none' }, '"template" asks for clues'],
  [{ template: { size: 4, givens: SQUARE }, givens: 'none' }, '"template" asks for givens'],
  [{ template: { size: 4, givens: SQUARE }, level: 'hard' }, 'already has one solution and is easy'],
  [{ template: ONE, solution: SQUARE }, 'does not fit the 1 above column 1'],
  [{ template: ONE, places: { left: FULL } }, 'the 1 above column 1, which is not one of the places'],
  [{ template: ONE, clueValues: [3, 2] }, 'a clue must be 2 or 3'],
  [{ size: 4, singleLine: true, clueValues: [2] }, 'cannot be made with "clueValues"'],
  [{ size: 4, places: [] }, 'places is a list'],
  [{ size: 4, places: { Top: FULL } }, 'the key "Top"'],
  [{ size: 5, places: { top: FULL } }, 'places.top must be a list of 5'],
  [{ size: 4, places: { top: 'xxxx' } }, 'places.top must be a list of 4'],
  [{ size: 4, places: { givens: [FULL] } }, 'places.givens must be 4 rows'],
  [{ size: 4, places: {} }, 'needs clues or givens'],
  [{ places: { top: FULL }, clues: 'all' }, 'lack a clue below column 1'],
  [{ places: { top: FULL }, symmetry: 'half-turn' }, 'needs a clue below column 4 too'],
  [{ places: { givens: cells('x.../.x../..../....') } }, 'at least 3 givens'],
  [{ places: { top: flags('x.x.') } }, 'columns 2 and 4 apart'],
  [{ box: [2, 2], places: { givens: cells('xxxx/xx../..../....') } }, 'rows 3 and 4 apart'],
  [{ places: { top: FULL, left: FULL }, clueValues: [2, 3] }, 'has a clue of 2 or 3 above column 1, above'],
  [{ places: { top: FULL }, clueValues: [1, 2, 3], solution: SQUARE }, 'no allowed clue above column 1'],
  [{ places: { top: flags('.x..'), left: flags('.x..') }, solution: SQUARE }, 'another grid has the same'],
  [{ size: 4, clueValues: [5] }, 'from 1 to 4, not 5'],
  [{ size: 4, clueValues: [] }, 'is empty'],
  [{ size: 4, clueValues: [2], clues: 'none' }, '"clueValues" asks for clues'],
])('%j is refused with the reason', (options, reason) => {
  // So few nodes leave no room for a search.
  const work = () => generate({ ...options, maxNodes: 300 });
  expect(work).toThrow(PuzzleError);
  expect(work).toThrow(reason);
});

test('places are read from a drawing, from JSON and from a puzzle', () => {
  const read = (text: string, size?: number) => parsePlaces(text, size, () => ({ size: 2, left: [0, 1] }));
  const framed = {
    top: flags('x.'),
    bottom: flags('..'),
    left: flags('.x'),
    right: flags('x.'),
    givens: cells('../x.'),
  };
  expect(read('  x .\r\n. . . X\r\n# * . .\r\n  . .\r\n')).toEqual(framed);
  expect(read('.x../...x/xx../....', 2)).toEqual(framed);
  expect(read('x./.x')).toEqual({ givens: cells('x./.x') });
  expect(read('x..x')).toEqual({ givens: cells('x./.x') });
  expect(read('{"top": [true, false]}')).toEqual({ top: flags('x.') });
  expect(read('a puzzle')).toMatchObject({ top: flags('..'), left: flags('.x') });
  expect(() => read('x./x..')).toThrow('the rows have 2, 3 marks');
  expect(() => read('x.../..../..../....', 2)).toThrow('a corner is marked');
});

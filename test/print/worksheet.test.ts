import { describe, expect, test } from 'vitest';
import { libraryPuzzle } from '../../src/collection/library.ts';
import { parseNumberList } from '../../src/collection/number-list.ts';
import { LEVELS, type Puzzle } from '../../src/data/puzzle.ts';
import { levelsFor } from '../../src/generate/offers/levels.ts';
import { Random } from '../../src/model/random.ts';
import { normalizePuzzle } from '../../src/model/validate.ts';
import { builtInFonts } from '../../src/node/fonts.ts';
import { examine, workOut } from '../../src/print/examine.ts';
import { createWorksheet, drawSvg } from '../../src/print/index.ts';
import { linkTo } from '../../src/print/link.ts';
import { batchesOf, spreadOver } from '../../src/print/new-puzzles.ts';
import { draftOfRecord } from '../../src/print/record.ts';
import { parse } from '../../src/solve/parse.ts';
import { randomPuzzle, smallVariants } from '../support/random-puzzles.ts';

const fonts = builtInFonts();
const OPEN: Puzzle = { size: 3 };
const IMPOSSIBLE: Puzzle = { size: 3, top: [3, 3, 3] };

describe('a puzzle without exactly one solution', () => {
  test('gets a warning and no answer', () => {
    const { warnings } = createWorksheet([1, OPEN, IMPOSSIBLE], { fonts });
    expect(warnings).toEqual([
      'puzzle 2 has more than one solution, so no answer is printed for it',
      'puzzle 3 has no solution, so no answer is printed for it',
    ]);
    expect(examine({ puzzle: OPEN }, { rated: true })).toEqual({ puzzle: OPEN, status: 'multiple' });
  });

  test('has a picture, but no solution or city', () => {
    expect(drawSvg(OPEN)).toContain('<svg');
    expect(() => drawSvg(OPEN, { picture: 'solution' })).toThrow(/more than one solution/);
    expect(() => drawSvg(IMPOSSIBLE, { picture: 'city' })).toThrow(/no solution/);
  });
});

test('a symbol that cannot be printed is named with its puzzle', () => {
  const puzzle = { size: 2, symbols: ['a', '탑'] };
  expect(() => createWorksheet([1, puzzle], { fonts })).toThrow(/symbol 2 of puzzle 2 has "탑"/);
});

test('a misspelt option is refused', () => {
  expect(() => createWorksheet([1], { fonts, perpage: 2 } as never)).toThrow(/"perpage".*"perPage"/);
});

test.each(['standard', 'plain'])(
  'the moves of a worked solution in the %s style fill in the solution',
  (style) => {
    const exercise = examine({ puzzle: libraryPuzzle(900) }, { rated: false });
    const grid = exercise.solution?.map((row) => row.map(() => 0)) ?? [];
    for (const { row, col, value } of workOut(exercise, { style })?.flatMap(({ place }) => place) ?? [])
      grid[row][col] = value;
    expect(grid).toEqual(exercise.solution);
  },
);

test('a link reads back as its puzzle, in every variant', () => {
  const random = new Random('links');
  for (const rules of [...smallVariants, { size: 3, symbols: ['&', '#', '+'] }]) {
    const puzzle = randomPuzzle(rules, random);
    const { searchParams } = new URL(linkTo('https://example.org/?a=1', { puzzle }));
    expect(searchParams.get('a')).toBe('1');
    expect(parse(searchParams.get('puzzle') ?? '').puzzles.map(normalizePuzzle)).toEqual([
      normalizePuzzle(puzzle),
    ]);
  }
});

test('a rising run climbs to the level asked for, for every pupil', () => {
  expect(spreadOver(2, LEVELS)).toEqual(['easy', 'extreme']);
  expect(spreadOver(4, LEVELS.slice(0, 3))).toEqual(['easy', 'easy', 'medium', 'hard']);
  const batches = batchesOf({ options: { size: 6 }, count: 4, rising: true, pupils: 10 });
  expect(batches.map(({ options, count }) => `${count} ${options.level}`)).toEqual([
    '20 easy',
    '10 medium',
    '10 hard',
  ]);
});

test.each([
  { box: [3, 2], clues: 'none' },
  { box: [2, 2], clues: 'none', level: 'extreme' },
  { size: 6, singleLine: true },
])('a rising run of %j spreads over the levels that there are', (options) => {
  const batches = batchesOf({ options, count: 6, rising: true, pupils: 0 });
  const top = LEVELS.indexOf(options.level ?? 'hard');
  expect(batches.map((batch) => batch.options.level)).toEqual(
    levelsFor(options).filter((level) => LEVELS.indexOf(level) <= top),
  );
  expect(batches.length).toBeLessThanOrEqual(top);
  expect(batches.reduce((total, { count }) => total + count, 0)).toBe(6);
});

test('a puzzle keeps its number only if it is that of the collection', async () => {
  expect(await draftOfRecord({ ...libraryPuzzle(734), id: 734 })).toMatchObject({ number: 734 });
  for (const id of [733, 0, 9000, '734'])
    expect(await draftOfRecord({ ...libraryPuzzle(734), id })).toEqual({ puzzle: libraryPuzzle(734) });
});

test('collection numbers are read as people type them', () => {
  expect(parseNumberList(' 1 – 3, 734;9 10,')).toEqual([1, 2, 3, 734, 9, 10]);
  for (const text of ['', '5-2', '1-', 'x', '0', '1-99999999999'])
    expect(() => parseNumberList(text)).toThrow();
});

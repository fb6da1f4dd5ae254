import { expect, test } from 'vitest';
import { libraryPuzzle } from '../../src/collection/library.ts';
import { PuzzleError } from '../../src/data/errors.ts';
import { Random } from '../../src/model/random.ts';
import { transformPuzzle } from '../../src/model/symmetry.ts';
import { builtInFonts } from '../../src/node/fonts.ts';
import { createWorksheet } from '../../src/print/index.ts';
import { INCH } from '../../src/print/paper.ts';
import { inkOf } from './ink.ts';
import { faultsIn, layoutOf, pagesOf, several, textsOf } from './pages.ts';

const levelled = (count, size, level) => several(count, { size }).map((one) => ({ ...one, level }));
const MIXED = [...levelled(3, 5, 'hard'), ...levelled(2, 4, 'easy'), ...levelled(30, 5, 'easy')];

test('chapters go by size and level, open on the right, and are where the contents and bookmarks say', () => {
  const layout = layoutOf(MIXED, { book: true, firstNumber: 101 });
  const contents = layout.page(2);
  const lines = inkOf(contents.shapes, layout.type).flatMap(({ text }) => text ?? []);
  const chapters = contents.links.slice(1, -1).map(({ page }) => {
    expect(page % 2).toBe(0);
    expect(lines).toContain(String(page + 1));
    return layout.bookmarksOf(page)[0].title;
  });
  expect(chapters).toEqual(['4×4 – Easy', '5×5 – Easy', '5×5 – Hard']);
  expect(lines).toEqual(expect.arrayContaining(['Puzzles 101–102', 'Puzzles 103–132', 'Puzzles 133–135']));
  expect(layout.pageCount % 2).toBe(0);
});

test('each page of puzzles names the page of the key that has their answers', () => {
  const layout = layoutOf(MIXED, { book: true, firstNumber: 101 });
  const texts = textsOf(layout);
  const answered = texts.flatMap((page) => {
    const [, first, last = first] = /Answers: page (\d+)(?:–(\d+))?/.exec(page.join('|')) ?? [];
    const key = texts.slice(Number(first) - 1, Number(last)).flat();
    return first ? page.filter((text) => /^1\d\d$/.test(text) && key.includes(text)) : [];
  });
  expect(answered).toHaveLength(MIXED.length);
});

test.each([
  [20, 0.375],
  [160, 0.5],
  [310, 0.625],
])(
  'with %i puzzles, one a page, the gutter is a quarter inch above %f in and the number is outside',
  (count, least) => {
    const layout = layoutOf(new Array(count).fill(MIXED[3]), { book: true, perPage: 1, key: false });
    for (const number of [15, 16]) {
      const { shapes, width } = layout.page(number - 1);
      const fromSpine = inkOf(shapes, layout.type).map((ink) => ({
        ...ink,
        distance: (number % 2 === 1 ? ink.left : width - ink.right) / INCH,
      }));
      expect(Math.min(...fromSpine.map(({ distance }) => distance))).toBeCloseTo(least + 0.25, 1);
      expect(fromSpine.findLast(({ text }) => text === String(number)).distance).toBeGreaterThan(5);
    }
  },
);

test('nothing overlaps or leaves the page, with seeded choices of every option', () => {
  const random = new Random('books');
  const either = (...choices) => random.pick(choices);
  const long = () =>
    either(undefined, 'W'.repeat(120), 'Ein Titel, wie ihn ein Verlag wählt', '高層ビルの謎'.repeat(9));
  const shapes = [
    { size: 4 },
    { size: 6, box: [3, 2] },
    { size: 6, singleLine: true },
    { size: 9, sums: true },
  ];
  let printed = 0;
  for (let round = 0; round < 8; round++) {
    const exercises = [either(...shapes), either(...shapes)]
      .flatMap((shape) => several(2, shape))
      .map((one) => ({ ...one, title: long(), author: long() }));
    const options = {
      ...{ book: true, title: long(), subtitle: long(), author: long(), imprint: long() },
      paper: either('6x9in', '8x10in', 'a5', '5x8in', '210x148mm'),
      chapters: either('size-level', 'level', 'none'),
      firstNumber: either(1, 99_990),
      baseUrl: either(undefined, 'https://example.org/'),
    };
    try {
      // In the picture of a city, the clues' badges hide what is behind them.
      const faults = faultsIn(layoutOf(exercises, options)).filter(
        (fault) => !/(title page|chapter.*): \d$/.test(fault),
      );
      expect(faults, JSON.stringify(options)).toEqual([]);
      printed++;
    } catch (error) {
      if (!(error instanceof PuzzleError && error.code === 'print-cells-too-small')) throw error;
    }
  }
  expect(printed).toBeGreaterThan(5);
});

test("a puzzle's title and author are printed with it", () => {
  const layout = layoutOf([{ ...MIXED[0], title: 'Harbour', author: 'Ada' }], { book: true });
  const page = pagesOf(layout).findIndex(({ description }) => description.endsWith('puzzle 1'));
  expect(textsOf(layout)[page].join(' ')).toMatch(/Harbour.*by Ada/);
});

test('a turned copy is warned of, and is left out with its original', () => {
  const [fonts, turned] = [builtInFonts(), transformPuzzle(libraryPuzzle(7), 1)];
  expect(createWorksheet([7, 8, turned, 8], { fonts }).warnings).toEqual([
    'puzzle 3 repeats puzzle 1, turned or mirrored',
    'puzzle 4 repeats puzzle 2',
  ]);
  const rest = createWorksheet([turned, 8], { fonts, exclude: [7] });
  expect([rest.warnings, rest.describe(0)]).toEqual([
    ['1 puzzle is excluded, and so left out'],
    'Page 1 of 2: puzzle 1',
  ]);
});

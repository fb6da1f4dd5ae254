import { describe, expect, test } from 'vitest';
import { PuzzleError } from '../../src/data/errors.ts';
import type { Puzzle } from '../../src/data/puzzle.ts';
import { Random } from '../../src/model/random.ts';
import { RULES, ruleIdsOf } from '../../src/model/rules.ts';
import { verify } from '../../src/model/verify.ts';
import type { Exercise } from '../../src/print/exercise.ts';
import { examplePuzzle } from '../../src/print/layout/examples.ts';
import type { LayoutOptions } from '../../src/print/options.ts';
import { MM } from '../../src/print/paper.ts';
import { EXAMPLE_GRID } from '../../src/print/rule-part.ts';
import { printPartOf } from '../../src/print/rules.ts';
import { clueFrameOf, clueShapes } from '../../src/render/clue-frame.ts';
import { randomSolution } from '../support/random-puzzles.ts';
import { combinedPuzzle } from '../support/random-rules.ts';
import { inkOf, overlap } from './ink.ts';

import { exerciseOf, faultsIn, layoutOf, pagesOf, several, textsOf, type } from './pages.ts';

const SHAPES: Puzzle[] = [
  { size: 1 },
  { size: 4 },
  { size: 4, symbols: ['W', 'Ж', '★', 'ten'] },
  { size: 5, parks: 2, diagonals: true },
  { size: 6, box: [3, 2] },
  { size: 6, singleLine: true },
  { size: 9, sums: true },
  { size: 16, box: [4, 4] },
];

describe('nothing overlaps or leaves the page', () => {
  test('with seeded choices of every option', () => {
    const random = new Random('layout');
    const either = <T>(...choices: T[]) => random.pick(choices);
    let printed = 0;
    for (let round = 0; round < 30; round++) {
      const pupils = either<LayoutOptions['pupils']>(undefined, undefined, 2, ['Ana', 'W'.repeat(40)]);
      const baseUrl = either(undefined, 'https://example.org/');
      const options: LayoutOptions = {
        ...{ pupils, baseUrl, link: baseUrl ? either('qr', 'text') : undefined },
        paper: either('a4', 'letter'),
        perPage: either(undefined, 1, 2, 4, 6),
        cellMm: either(undefined, undefined, 5, 10),
        title: either(
          undefined,
          '',
          'W'.repeat(120),
          'גורדי שחקים',
          'A longer title, as a teacher of class 4b might write',
        ),
        rules: either<string | boolean>(true, true, false, 'Une règle assez longue. '.repeat(60)),
        nameLine: either(true, false),
        numbers: either(true, true, false),
        example: either(true, true, false),
      };
      const kinds = [random.pick(SHAPES), random.pick(SHAPES)];
      const exercises = Array.from({ length: either(2, 6) }, (_, at) => ({
        ...exerciseOf(kinds[at % 2], random),
        link: baseUrl && `${baseUrl}?puzzle=${'1%2F'.repeat(either(1, 30))}`,
      }));
      try {
        expect(faultsIn(layoutOf(exercises, options)), JSON.stringify(options)).toEqual([]);
        printed++;
      } catch (error) {
        if (!(error instanceof PuzzleError)) throw error;
        expect(error.message).toMatch(/do not fit|would be under/);
      }
    }
    expect(printed).toBeGreaterThan(18);
  });

  test('with seeded combinations of all the rules', () => {
    const random = new Random('rules');
    const rules = { size: 6, box: [3, 2] };
    const exercises = Array.from({ length: 12 }, () => {
      const solution = randomSolution(rules, random);
      return { puzzle: combinedPuzzle(rules, solution, 20, random), solution, status: 'unique' };
    });
    expect(faultsIn(layoutOf(exercises))).toEqual([]);
  });

  test('at the largest size, with clues of three digits', () => {
    expect(faultsIn(layoutOf([exerciseOf({ size: 32, sums: true })], { key: false }))).toEqual([]);
  });

  test.each([4, 5, 16])('with clues of %i digits, which stay legible', (digits) => {
    const clues = Array.from({ length: 6 }, (_, at) => (at % 3 ? 8 * 10 ** (digits - 1) : 7));
    const puzzle = { size: 6, top: clues, bottom: clues, left: clues, right: clues };
    const frame = clueFrameOf(puzzle, 22);
    const ink = inkOf(clueShapes(puzzle, frame, '#000000'), type);
    const grid = { left: 0, top: 0, right: 240, bottom: 240 };
    const reach = Math.max(...ink.flatMap((one) => [-one.left, -one.top, one.right - 240, one.bottom - 240]));
    expect(ink.filter((one) => [grid, ...ink].some((other) => other !== one && overlap(one, other)))).toEqual(
      [],
    );
    expect(reach).toBeLessThan(frame.band);
    expect(frame.size).toBeGreaterThan(11);
  });

  test.each(['standard', 'plain'])(
    'in a %s worked solution, which loses no line even of a move longer than a page',
    (workedStyle) => {
      const cells = [0, 1, 2, 3].map((col) => ({ row: 0, col }));
      const moves = [3, 1, 200, 2, 40, 40, 1, 1].map((length, at) => ({
        text: Array.from({ length }, (_, line) => `${line % 3 ? '- ' : ''}reason-${at}.${line}`).join('\n'),
        ...{ place: [], remove: [], cells: [], focus: [], clues: [], isKey: at === 3 },
        cases: Array(at === 4 ? 70 : 0).fill({ cells, heights: [2, 0, 4, 3], fits: true }),
      }));
      const layout = layoutOf([{ ...exerciseOf({ size: 4 }), moves }], { key: false, workedStyle });
      expect(faultsIn(layout)).toEqual([]);
      const texts = textsOf(layout).flat();
      expect(texts.filter((text) => text.startsWith('reason'))).toEqual(
        moves.flatMap(({ text }) => text.match(/reason.*/g)),
      );
      expect(texts.filter((text) => text.includes('Key move'))).toHaveLength(1);
      expect(texts.some((text) => /r1/.test(text))).toBe(workedStyle === 'standard');
    },
  );

  test('in the worked solution of a killer, whose sums are large enough to read', () => {
    const cages = [{ sum: 17, cells: [0, 1].map((col) => ({ row: 0, col })) }];
    const move = { text: 'reason', place: [], remove: [], cells: [], focus: [], clues: [] };
    const exercise = { ...exerciseOf({ size: 9 }), puzzle: { size: 9, cages }, moves: [move] };
    const { shapes } = pagesOf(layoutOf([exercise], { key: false })).at(-1);
    expect(inkOf(shapes, type).find(({ text }) => text === '17').size).toBeGreaterThan(5.5);
  });
});

describe('puzzles a page', () => {
  test.each([
    [24, 5, {}, 6 + 2],
    [24, 5, { perPage: 6 }, 4 + 2],
    [7, 4, { perPage: 2, key: false }, 4],
    [4, 9, { key: false }, 2],
    [8, 6, { key: false, rules: 'A rule.\n'.repeat(30) }, 1 + 2],
    [2, 16, { key: false }, 2],
    [6, 4, { pupils: 3, perPage: 6 }, 3 + 1],
    [2, 4, { cellMm: 20, key: false }, 1],
    [4, 4, { cellMm: 20, key: false }, 2],
    [8, 4, { cellMm: 20, key: false, paper: 'letter' }, 1 + 4],
    [8, 4, { cellMm: 16, key: false }, 2],
  ] as const)('%i of size %i with %j take %i pages', (count, size, options, pages) => {
    const layout = layoutOf(several(count, { size }), options);
    expect(layout.pageCount).toBe(pages);
    if ('cellMm' in options) expect(faultsIn(layout)).toEqual([]);
  });

  test('cells too small to write in are refused', () => {
    expect(() => layoutOf(several(6, { size: 25 }), { perPage: 6 })).toThrow(/under 4 mm: try fewer a page/);
  });
});

describe('an exact cell size', () => {
  test('is what the grid gets', () => {
    const { shapes } = layoutOf(several(1, { size: 5 }), { cellMm: 20, rules: false }).page(0);
    const uprights = inkOf(shapes, type).filter(
      ({ left, right, top, bottom }) => left === right && bottom - top > 200,
    );
    const places = uprights.map(({ left }) => left).sort((a, b) => a - b);
    expect(places.map((x) => Math.round(((x - places[0]) / MM) * 100) / 100)).toEqual([
      0, 20, 40, 60, 80, 100,
    ]);
  });

  test('that cannot fit is refused with the largest that can', () => {
    const exercises = several(1, { size: 6 });
    expect(() => layoutOf(exercises, { cellMm: 40 })).toThrow(/40 mm do not fit on A4.* the most is 25.5 mm/);
    expect(faultsIn(layoutOf(exercises, { cellMm: 25.5 }))).toEqual([]);
    expect(() => layoutOf(exercises, { cellMm: 25.6 })).toThrow(PuzzleError);
  });

  test('moves long rules to a page of their own', () => {
    const options = { cellMm: 25, rules: 'A rule.\n'.repeat(20) };
    const [rules, puzzle, key] = textsOf(layoutOf(several(1, { size: 6 }), options));
    expect(rules).toContain('A rule.');
    expect(puzzle).not.toContain('A rule.');
    expect(key).toContain('page 2');
  });
});

describe('what the pages say', () => {
  const wordsOn = (exercises: Exercise[], options?: LayoutOptions) =>
    textsOf(layoutOf(exercises, options)).map((texts) => texts.join(' '));

  test('the rules cover the variants used, and no others', () => {
    const [plain] = wordsOn(several(1, { size: 5 }));
    expect(plain).toMatch(/height from 1 to 5 .* how many buildings/);
    expect(plain).not.toMatch(/park|diagonal|box|sum/i);
    const [mixed] = wordsOn(several(1, { size: 6, parks: 2, diagonals: true, sums: true, box: [3, 2] }));
    expect(mixed).toMatch(
      /box and marked diagonal holds each height from 1 to 4 .* sum of the heights .* 2 parks/,
    );
    expect(wordsOn(several(1, { size: 16, box: [4, 4] }))[0]).not.toMatch(/building/);
  });

  test.each([
    [{}, /you see 3 buildings \(the 2, 3 and 4\), as the 1 is hidden/],
    [{ sums: true }, /you see 2 \+ 3 \+ 4 = 9/],
    [{ sums: true, parks: 1 }, /you see 2 \+ 3 = 5/],
    [{ clueKind: 'product' }, /you see 2 × 3 × 4 = 24/],
    [{ clueKind: 'mixed' }, /the clue could be 3 or 1/],
    [{ clueKind: 'mixed', parks: 1 }, /the clue could be 2 or 1/],
    [{ clueKind: 'hidden' }, /you see the 1, 3 and 4; the first building that is hidden is the 2/],
    [{ clueKind: 'hidden', parks: 1 }, /you see the 1 and 3; the first building that is hidden is the 2/],
  ])('the example for %j is true', (rules, sentence) => {
    const puzzle = { size: 4, top: [2, 0, 0, 0], ...rules };
    expect(wordsOn([{ puzzle, status: 'multiple' }])[0]).toMatch(sentence);
  });

  test.each(RULES.map(({ id }) => id).filter((id) => printPartOf(id).example))(
    'the pictured grid obeys %s',
    (rule) => {
      const puzzle = examplePuzzle([rule]);
      const grid = puzzle.givens?.with(0, EXAMPLE_GRID[0]) ?? EXAMPLE_GRID;
      expect(ruleIdsOf(puzzle)).toEqual([rule]);
      expect(verify(puzzle, grid).violations).toEqual([]);
    },
  );

  test('with own rules and words, no English is left', () => {
    const words = {
      name: 'Имя',
      date: 'Дата',
      medium: 'средне',
      answers: 'Ответы',
      page: 'стр.',
      sums: 'суммы',
    };
    const pages = wordsOn(several(2, { size: 4, sums: true }), { title: 'Город', rules: 'Правила', words });
    expect(pages.join(' ')).toMatch(/Город Имя Дата Правила .* средне · суммы .* Ответы/);
    expect(pages.join(' ')).not.toMatch(/[a-z]/i);
  });

  test('each pupil has a name, the rules, and a share of every difficulty', () => {
    const exercises = several(4, { size: 4 }).map((exercise, at) => ({
      ...exercise,
      number: at + 1,
      score: -at,
    }));
    const [ana, ben, key] = wordsOn(exercises, { pupils: ['Ana', 'Ben'], rising: true });
    expect(ana).toMatch(/Ana .* Fill the grid .* No\. 4 .* No\. 2/);
    expect(ben).toMatch(/Ben .* Fill the grid .* No\. 3 .* No\. 1/);
    expect(key).toMatch(/Ana · page 1 .* Ben · page 2/);
  });
});

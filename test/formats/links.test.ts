// Links of Penpa+, f-puzzles and SudokuPad. Other people's links are built here by each site's own layout, with
// Node's deflate and plain numbers for points.
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import LZString from 'lz-string';
import { describe, expect, test } from 'vitest';
import { attempt } from '../../src/formats/reading.ts';
import { writePuzzle } from '../../src/formats/write.ts';
import { BudgetError, format, formatWarnings, type Puzzle, PuzzleError, parse } from '../../src/index.ts';
import { housesToCheck } from '../../src/model/geometry.ts';
import { Random } from '../../src/model/random.ts';
import { transformPuzzle } from '../../src/model/symmetry.ts';
import { randomCombination } from '../support/random-rules.ts';
import { anyPuzzle, anyRules, digits, outcomes } from './support.ts';

const SITES = ['penpa', 'fpuzzles', 'sudokupad'] as const;
const unique = { size: 4, top: [0, 0, 1, 2], bottom: [0, 0, 3, 0], left: [0, 0, 1, 0], right: [0, 2, 0, 0] };

const deflate = (text: string) => deflateRawSync(text).toString('base64');
const inflate = (base64: string) => inflateRawSync(Buffer.from(base64, 'base64')).toString();
const cell = (row: number, col: number) => ({ row, col });

/** A 4×4 with a margin of one cell. Its first cell is point 33, that cell's lower right corner 133, and a row is 10. */
function penpa(
  layers: object,
  { title = '', rules = '', tags = [], answer = undefined, shape = 'square,6,6,38,0' } = {},
) {
  const cells = [33, 1, 1, 1, 7, 1, 1, 1, 7, 1, 1, 1, 7, 1, 1, 1];
  const lines = [
    `${shape},1,1,266,266,144,144,0,0,0,0,Title: ${title},Author: ,,${rules},OFF,false`,
    '[1,1,1,1]',
    '{}',
  ];
  lines.push(JSON.stringify({ number: { 23: ['2', 1, '1'] }, ...layers }), '', JSON.stringify(cells));
  lines[17] = JSON.stringify(tags);
  const check = answer ? `&a=${deflate(JSON.stringify([[], [], [], [], answer, []]))}` : '';
  return `https://example.org/penpa/?m=edit&p=${deflate(lines.join('\n').replaceAll('z', 'zZ'))}${check}`;
}

const entries = (rows: string) =>
  digits(rows).flatMap((values, row) =>
    values.flatMap((value, col) => (value ? `${33 + 10 * row + col},${value}` : [])),
  );

function fpuzzles(fields: object, first: object = {}) {
  const grid = digits('0000/0000/0000/0000').map((row) => row.map(() => ({})));
  grid[0][0] = first;
  return `https://f-puzzles.com/?load=${LZString.compressToBase64(JSON.stringify({ size: 4, grid, ...fields }))}`;
}

/** Regions in the shape of boxes come back as boxes, and labels and the order of marks are not kept. */
function meaningOf(puzzle: Puzzle) {
  const { box, regions, ...rest } = transformPuzzle(puzzle, 0);
  return { ...rest, houses: [...new Set(housesToCheck(puzzle).map(({ cells }) => String(cells)))].sort() };
}

const seeded = new Random('links');
const combinations = Array.from({ length: 50 }, () => randomCombination(seeded));

describe.each(SITES)('%s', (name) => {
  test('every combination of rules reads back, or is refused for what would be lost', () => {
    const keys = new Set<string>();
    for (const puzzle of combinations) {
      const link = attempt(() => format(puzzle, name));
      if (link instanceof PuzzleError) {
        expect(link.message).toMatch(puzzle.box && puzzle.regions ? /regions/ : /several pieces/);
        continue;
      }
      const read = parse(link);
      expect([read.format, meaningOf(read.puzzles[0])], link).toEqual([name, meaningOf(puzzle)]);
      for (const key in read.puzzles[0]) keys.add(key);
    }
    expect([...keys]).toEqual(
      expect.arrayContaining([
        'parks',
        'box',
        'regions',
        'diagonals',
        'parity',
        'cages',
        'signs',
        'sums',
        'clueKind',
      ]),
    );
  });

  test('boards of any size read back, without a warning', () => {
    const random = new Random(name);
    const puzzles = Array.from({ length: 12 }, () => anyPuzzle(anyRules(random), random));
    for (const puzzle of [...puzzles, { size: 5, singleLine: true, left: [2, 0, 0, 0, 0] }, { size: 1 }])
      expect(parse(writePuzzle(puzzle, name))).toEqual({ puzzles: [puzzle], format: name, warnings: [] });
  });

  test('title, author and rules come back as the text that they were', () => {
    const puzzle = {
      ...unique,
      title: 'Arrow Park, <b>zZ</b> &amp; 5%2C "line"',
      author: '山田',
      rules: 'a=b,\nc%2E',
    };
    expect(outcomes(format(puzzle, name))).toEqual([puzzle]);
  });

  test('a link that is cut off anywhere is never another puzzle', () => {
    const link = format(unique, name);
    for (let length = 60; length < link.length; length += 13) {
      const [found] = outcomes(link.slice(0, length));
      if (typeof found !== 'string') expect(found).toEqual(unique);
    }
  });

  test.each([
    [{ ...unique, symbols: [...'ABCD'] }, /symbols/],
    [{ size: 4, box: [2, 2], regions: digits('1112/1222/3334/3444') }, /regions/],
    [{ size: 4, cages: [{ cells: [cell(0, 0), cell(1, 1)], sum: 3 }] }, /several pieces/],
    [
      {
        size: 4,
        signs: [
          [cell(0, 0), cell(0, 1)],
          [cell(0, 1), cell(0, 0)],
        ],
      },
      /signs/,
    ],
  ])('refuses to lose part of %j', (puzzle, message) => {
    expect(() => format(puzzle as Puzzle, name)).toThrow(message);
  });
});

describe('the answer check', () => {
  const jsonOf = (link: string) => JSON.parse(LZString.decompressFromBase64(link.split('load=')[1]));

  test('holds the only solution, as each site spells it', () => {
    const answer = JSON.parse(inflate(format(unique, 'penpa').split('&a=')[1]));
    expect(answer).toEqual([[], [], [], [], entries('2143/3412/4231/1324'), []]);
    expect(jsonOf(format(unique, 'fpuzzles')).solution.join('')).toBe('2143341242311324');
    expect(formatWarnings(unique, 'penpa')).toEqual([]);
  });

  test('is left out, with a warning, if there are several', () => {
    const open = { size: 4, top: [1, 0, 0, 0] };
    expect(format(open, 'penpa')).not.toContain('&a=');
    expect(jsonOf(format(open, 'fpuzzles'))).not.toHaveProperty('solution');
    expect(formatWarnings(open, 'sudokupad')[0].text).toMatch(/several solutions/);
  });

  test('is never guessed', () => {
    expect(() => format({ size: 9 }, 'penpa', { maxNodes: 0 })).toThrow(BudgetError);
  });
});

describe("other people's links", () => {
  const clued = { size: 4, top: [2, 0, 0, 0] };
  const outline = (...points: number[]) =>
    Object.fromEntries(points.map((point, at) => [`${point},${points[(at + 1) % points.length]}`, 10]));
  const killercage = [{ cells: ['R1C1', 'R1C2'], value: '4' }];
  const domino = outline(532, 533, 536, 537, 539, 538, 535, 534);

  test.each([
    [penpa({}), clued],
    [penpa({}, { title: 'Sum Skyscrapers' }), { ...clued, sums: true }],
    [penpa({}, { title: 'Monday', answer: entries('3412/4321/2143/1234') }), clued],
    [`Skyscrapers, 1 park\n${penpa({}, { title: 'Parks' })}`, { ...clued, parks: 1 }],
    [`Skyscrapers, 2 parks\n${penpa({}, { title: 'Skyscrapers with 1 park' })}`, { ...clued, parks: 1 }],
    [
      penpa({}, { title: 'Skyscrapers', rules: 'Fill each empty cell. No height in a row may repeat.' }),
      clued,
    ],
    ['https://example.org/?m=edit&p=https://puzz.link/p?skyscrapers/4/4/2u', clued],
    [penpa({ symbol: { 333: [5, 'inequality', 2] } }), { signs: [[cell(0, 0), cell(0, 1)]] }],
    [penpa({ symbol: { 233: [4, 'inequality', 2] } }), { signs: [[cell(1, 0), cell(0, 0)]] }],
    [penpa({ symbol: { 34: [3, 'square_L', 1] } }), { parity: digits('0200/0000/0000/0000') }],
    [penpa({ freelineE: { '122,166': 5, '126,162': 5 } }), { diagonals: true }],
    [
      penpa({ cage: domino, numberS: { 532: [' 5', 1] } }),
      { cages: [{ cells: [cell(0, 0), cell(0, 1)], sum: 5 }] },
    ],
    [fpuzzles({ skyscraper: [{ cell: 'R0C1', value: '2' }], title: 'Monday' }), { ...clued, box: [2, 2] }],
    [
      fpuzzles({ antiknight: false, arrow: [] }, { value: 3, given: true }),
      { givens: digits('3000/0000/0000/0000') },
    ],
    [fpuzzles({ odd: [{ cell: 'R1C2' }] }).split('=')[1], { parity: digits('0100/0000/0000/0000') }],
  ])('%# is read', (link, puzzle) => {
    expect(outcomes(link)).toMatchObject([puzzle]);
  });

  test('what was assumed is stated, and entries are no givens', () => {
    expect(parse(penpa({}, { title: 'Towers', rules: 'Have fun' })).warnings).toEqual([
      expect.stringMatching(/as Skyscrapers 4×4.*rules text/),
    ]);
    expect(outcomes(fpuzzles({}, { value: 3 }))).toEqual([{ size: 4, box: [2, 2] }]);
  });

  test.each([
    [penpa({ thermo: [[33, 34]] }), /thermometer at r1c1/],
    [penpa({ surface: { 44: 1 } }), /shading at r2c2/],
    [penpa({ symbol: { 333: [2, 'circle_SS', 2] } }), /"circle_SS"/],
    [penpa({ number: { 22: ['3', 1, '1'] } }), /text "3"/],
    [penpa({ number: { 23: ['?', 1, '1'] } }), /text "\?"/],
    [penpa({ number: { 23: ['3', 10, '1'] } }), /text "3"/],
    [penpa({ numberS: { 532: ['5', 1] } }), /text "5" at r1c1/],
    [penpa({ cage: domino }), /cage at r1c1 has no sum/],
    [penpa({ cage: domino, numberS: { 532: ['6×', 1] } }), /no sum/],
    [penpa({ cage: { '532,533': 10 } }), /no killer cage/],
    [penpa({ lineE: { '133,134': 2 } }), /a line/],
    [penpa({ lineE: { '123,133': 2, '132,133': 2 } }), /outlined areas/],
    [penpa({ freelineE: { '122,166': 5 } }), /a line/],
    [penpa({ future: { 33: 1 } }), /"future"/],
    [penpa({}, { tags: ['easy as abc'] }), /"easy as abc"/],
    [penpa({}, { rules: 'Skyscrapers with the anti-knight rule' }), /"anti-knight"/],
    [penpa({}, { title: 'Skyscrapers', rules: 'One cell of each row is a park.' }), /"park"/],
    [penpa({}, { title: 'Skyscrapers', rules: 'Use the digits 1-3.' }), /"1-3"/],
    [penpa({}, { title: 'Skyscrapers', rules: 'In each row one cell remains empty.' }), /"remains empty"/],
    [penpa({}, { title: 'Hochhäuser mit Lücken' }), /"Lücken"/],
    [penpa({}, { title: 'Skyscrapers (off by one)' }), /"off by one"/],
    [penpa({}, { title: 'Skyscrapers 3x3' }), /"3x3"/],
    [fpuzzles({ killercage, ruleset: 'A cage shows the product of its digits.' }), /"product"/],
    [fpuzzles({ killercage, ruleset: 'Digits may repeat in cages.' }), /"may repeat"/],
    [fpuzzles({ text: [{ cells: ['R0C1'], value: '3', fontC: '#FF0000' }] }), /text "3"/],
    [penpa({}, { title: 'Doppelblock' }), /does not say/],
    [penpa({ number: { 33: ['2', 1, '1'] } }), /does not say/],
    [penpa({ symbol: { 34: [3, 'circle_L', 1] } }, { title: 'Skyscrapers' }), /does not say/],
    [penpa({}, { answer: entries('1234/2143/3412/4321') }), /own answer/],
    [penpa({}, { answer: entries('2310/3102/1023/0231') }), /own answer/],
    [penpa({}, { shape: 'hex,6,6,38,0' }), /square cells/],
    [penpa({}, { shape: 'square,6,6,38,90' }), /turned/],
    [penpa({ number: 7 }), /cannot be unpacked/],
    [`https://example.org/#m=solve&p=${deflate(' '.repeat(3_000_000))}`, /more data/],
    [fpuzzles({ line: [{}], renban: [{}] }), /"renban"/],
    [fpuzzles({ size: { toString: 1 } }), /square cells/],
    [fpuzzles({ negative: ['ratio'] }), /"negative ratio"/],
    [fpuzzles({ 'diagonal+': true }), /"diagonal\+"/],
    [fpuzzles({ text: [{ cells: ['R1C1'], value: 'A' }] }), /text "A" at r1c1/],
    [fpuzzles({ text: [{ cells: ['R1C1'], value: '3' }] }), /text "3" at r1c1/],
    [fpuzzles({ killercage: [{ cells: ['R1C1', 'R1C2'] }] }), /no sum/],
    [fpuzzles({ ruleset: 'Adjacent digits never add up to 5.' }), /"Adjacent"/],
    [fpuzzles({ solution: [...'1234234134124123'] }), /own answer/],
    [fpuzzles({}, { c: '#A8A8A8' }), /shading at r1c1/],
    [fpuzzles({}, { givenPencilMarks: [1, 2] }), /"givenPencilMarks"/],
    [fpuzzles({}, { region: null }), /outlined areas/],
    [fpuzzles({ odd: [{ cell: 'R9C9' }] }), /cannot be unpacked/],
    [`https://sudokupad.app/fpuzzlesN4Ig${'A'.repeat(30_000)}`, /more data/],
  ])('%# is refused', (link, message) => {
    expect(outcomes(link)).toEqual([expect.stringMatching(message)]);
  });
});

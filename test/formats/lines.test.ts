import { describe, expect, test } from 'vitest';
import { joinRush01Arguments } from '../../src/formats/known/clue-list.ts';
import { readRecords } from '../../src/formats/reader.ts';
import { format, PuzzleError, parse, solve } from '../../src/index.ts';
import { digits, outcomes, sample, sudoku, sudokuRows, withGiven } from './support.ts';

const tblr = '3 2 2 1 1 2 2 3 3 2 3 1 1 2 2 4';
const clockwise = '3,2,2,1,1,2,2,4,3,2,2,1,1,3,2,3';
const id = '4:3/2/2/1/1/2/2/3/3/2/3/1/1/2/2/4';

describe('clue lists', () => {
  test.each([
    [`[${clockwise}]`, 'clockwise'],
    [`${clockwise},`, 'clockwise'],
    [`clues = (${clockwise})`, 'clockwise'],
    [`int[] clues = new int[]{ ${clockwise} };`, 'clockwise'],
    ['var clues = [ 3, 2, 2, 1, // top\n 1, 2, 2, 4,\n 3, 2, 2, 1,\n 1, 3, 2, 3 ];', 'clockwise'],
    [`monday;${clockwise.replaceAll(',', ';')}`, 'clockwise'],
    [tblr, 'tblr'],
    [`12. ${tblr}`, 'tblr'],
    [`${tblr},`, 'tblr'],
    [`“${tblr}”`, 'tblr'],
    [tblr.replaceAll(' ', '\t'), 'tblr'],
    [tblr.replaceAll(' ', ''), 'tblr'],
    ['3221 / 1223 / 3231 / 1224', 'tblr'],
    [`./rush-01 "${tblr}" | cat -e`, 'tblr'],
  ])('%s is %s', (text, order) => {
    expect(parse(text)).toEqual({
      puzzles: [sample],
      format: order,
      order,
      warnings: [expect.stringContaining(`${order} order`)],
      codedWarnings: [
        { code: 'order-assumed', facts: { order, maybeSudoku: true }, text: expect.any(String) },
      ],
    });
  });

  test('a stated order is no assumption', () => {
    expect(parse(`[${tblr.replaceAll(' ', ',')}]`, { order: 'tblr' })).toMatchObject({
      puzzles: [sample],
      warnings: [],
    });
    expect(parse('3 2 2 1 1 2 2 4 1 2 2 3 3 2 3 1', { format: 'trbl' }).puzzles).toEqual([sample]);
  });

  test('an order with a solution is named', () => {
    expect(parse(clockwise.replaceAll(',', ' ')).warnings[1]).toMatch(
      /tblr order.*no solution.*exactly one: use the order clockwise/,
    );
  });

  test('an order with one solution is named when this one has several', () => {
    const { warnings } = parse('2 0 0 0 0 0 0 0 0 3 3 1 3 0 0 0', { order: 'tblr' });
    expect(warnings).toEqual([expect.stringMatching(/several solutions.*exactly one: use the order trbl/)]);
  });

  test('two Rush01 arguments are one puzzle', () => {
    expect(outcomes(joinRush01Arguments(tblr, withGiven.givens.flat().join(' ')))).toEqual([withGiven]);
    expect(joinRush01Arguments(tblr, tblr)).toBeUndefined();
    expect(joinRush01Arguments(tblr, '1 2 3')).toBeUndefined();
  });
});

describe('JSON', () => {
  const json = JSON.stringify(sample);

  test.each([
    JSON.stringify(sample, null, 2),
    JSON.stringify([sample], null, '\t'),
    JSON.stringify({ puzzles: [sample] }),
    JSON.stringify([id]),
    `const puzzle = ${json.replaceAll('"', '')};`,
    json.replaceAll('"', "'").replace('}', ", 'givens': None, } # Python"),
    json.replace(/"(\w+)"/g, '“$1”'),
  ])('%s', (text) => {
    expect(outcomes(text)).toEqual([sample]);
  });

  test('a first line that is not JSON is pointed out', () => {
    expect(parse(`Friday\n${json}`)).toMatchObject({
      puzzles: [sample],
      warnings: [expect.stringMatching(/line 1 is not JSON/)],
    });
  });

  test('other keys pass through untouched', () => {
    const puzzle = { ...sample, id: '“１” // [', split: { of: 'ab', index: 1, total: 2 } };
    expect(outcomes(`${JSON.stringify(puzzle)}\n${JSON.stringify([puzzle], null, 1)}`)).toEqual([
      puzzle,
      puzzle,
    ]);
  });

  test('a bad record names its line and id, and does not stop the rest', () => {
    const bad = [
      '{"id":"b","size":4,"top":[1,2,',
      'garbage',
      '{"id":5,"size":40}',
      '{"size":4,"top":[],"top":[1,1,1,1]}',
      '[1,2',
      '{"size":4,,}',
    ];
    const records = readRecords([json, ...bad.flatMap((line) => [line, json])].join('\n'));
    expect(records.map(({ line }) => line)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13]);
    expect(records.filter((_, at) => at % 2 === 0).map(({ puzzle }) => puzzle)).toEqual(
      new Array(7).fill(sample),
    );
    expect(records.filter((_, at) => at % 2).map(({ error, id }) => `${id} ${error}`)).toEqual(
      [/^b .*cut off/, /"garbage"/, /^5 size is 40/, /"top" appears twice/, /cut off/, /not valid JSON/].map(
        (pattern) => expect.stringMatching(pattern),
      ),
    );
  });
});

test.each([[tblr], [id], [sudokuRows.join('')], [format(sample, 'puzzlink')]])(
  'a bad line among %s is one error',
  (good) => {
    for (const bad of ['not a puzzle', '1 2 3', id.slice(0, -4)]) {
      const records = readRecords([good, bad, good, good, bad].join('\n'));
      expect(
        records.map((record) => `${record.line}${'error' in record ? '!' : ''}`),
        bad,
      ).toEqual(['1', '2!', '3', '4', '5!']);
    }
  },
);

describe('IDs and addresses', () => {
  test.each([
    `Game ID: 4de${id.slice(1)},e1j`,
    `"${id},E1J",easy`,
    `${id.slice(2)},e1j`,
    `https://example.org/js/towers.html#${encodeURIComponent(`${id},e1j`)}`,
    'see <http://pzv.jp/p.html?building_edit/4/4/3221122332311224k1p>.',
    `https://example.org/?puzzle=${encodeURIComponent(format(withGiven, 'text'))}`,
  ])('%s', (text) => {
    expect(outcomes(text)).toEqual([withGiven]);
  });

  test('Solo gives the height of its boxes first', () => {
    expect(outcomes('2x3xr2db:zj')).toEqual([{ size: 6, box: [3, 2], diagonals: true }]);
    expect(outcomes('2:p')).toEqual([{ size: 4, box: [2, 2] }]);
  });

  test('puzz.link and Towers agree', () => {
    const [puzzle] = parse('https://puzz.link/p?skyscrapers/4/4/k13h4j3g').puzzles;
    expect(format(puzzle, 'towers')).toBe('4://///1/3///4/////3/');
    expect(solve(puzzle).grid).toEqual(digits('2143/1234/4312/3421'));
    expect(format({ size: 16, top: [16, 15, ...new Array(14).fill(0)] }, 'puzzlink')).toMatch(
      /16\/16\/-10fzzzh$/,
    );
  });

  test.each([
    ['skyscrapers/4/4/k13h4', /stops inside the clues/],
    ['skyscrapers/v:/4/4/k13h4j3g', /house rules/],
    ['skyscrapers/4/4/k1.h4j3g', /question marks/],
    ['sudoku/4/4/g1k2', /stops inside the cells/],
  ])('%s gets a warning', (query, warning) => {
    expect(parse(`https://puzz.link/p?${query}`).warnings).toEqual([expect.stringMatching(warning)]);
  });

  test.each([
    ['', /empty/],
    [`${id},\ne1j`, /line 2: "e1j"/],
    ['5.00041E+80', /spreadsheet has rounded/],
    ['just a title', /not a puzzle/],
    ['[]', /not a list/],
    ['6dh#12345', /random seed.*game ID/],
    ['4j:e1a3_4a1e,e__c__aa', /walls.*cut off/],
    [`${id},e1`, /6 cells.*16/],
    [`${id}, e1j`, /"e1j" looks like the puzzle's givens/],
    [`${id} ${id},e1j`, /several puzzles/],
    ['https://example.org/keen.html#4:aa_b,a3', /"keen" is another kind/],
    ['https://puzz.link/p?skyscrapers/4/5/k13', /square/],
    [`https://www.sudokuwiki.org/sudoku.htm?bd=${'a1'.repeat(81)}`, /packed form/],
    [`https://www.sudokuwiki.org/killersudoku.htm?bd=${'1'.repeat(81)}`, /killer/],
    [format(sample, 'dimacs'), /DIMACS/],
  ])('refuses %#', (text, message) => {
    expect(() => parse(text)).toThrow(PuzzleError);
    expect(() => parse(text)).toThrow(message);
  });

  test('options are checked', () => {
    expect(() => parse(id, { format: 'json' })).toThrow(/towers format.*json/);
    expect(() => parse(id, { order: 'ltr' })).toThrow(/clockwise, tblr or trbl/);
    expect(() => parse(undefined)).toThrow(PuzzleError);
  });
});

describe("a player's progress stays apart from the givens", () => {
  const record = (key, value) => `${key.padEnd(8)}:${value.length}:${value}`;
  const save = (position, ...moves) =>
    [
      format(withGiven, 'save').split('\n').slice(0, -2).with(3, 'PARAMS  :3:6dh'),
      record('STATEPOS', String(position)),
      moves.map((move) => record(...(move.includes('=') ? move.split('=') : ['MOVE', move]))),
    ]
      .flat()
      .join('\n');
  const progressOf = (text) => {
    const { puzzles, progress } = parse(text);
    expect(puzzles).toEqual([withGiven]);
    return progress?.[0];
  };

  test('Towers counts only the moves that were not undone', () => {
    const { entries, notes } = progressOf(save(6, 'R2,0,4', 'P0,3,2', 'P0,3,1', 'D-1,0', 'P1,3,3', 'R3,3,1'));
    expect(entries).toEqual(digits('0040/0000/0000/0000'));
    expect(notes[3]).toEqual([[1, 2], [3], [], []]);
    expect(progressOf(save(3, 'R2,0,4', 'RESTART=x'))).toBeUndefined();
    expect(progressOf(save(2, 'SOLVE=S1234412334122341')).entries).toEqual(digits('1234/4023/3412/2341'));
    expect(() => parse(save(2, 'R9,0,1'))).toThrow(/line 8: "R9,0,1"/);
  });

  test('pzprv3 marks givens with q', () => {
    const file = `${format(withGiven, 'pzprv3').replace('3 . . . . 1', '3 3 .[1,4,,] . . 1')}\nhistory:{\n "datas": []\n}`;
    const { entries, notes } = progressOf(file);
    expect(entries).toEqual(digits('3000/0000/0000/0000'));
    expect(notes[0][1]).toEqual([1, 4]);
  });

  test("SudokuWiki's packed form", () => {
    const codes = sudoku.givens
      .flat()
      .with(0, 9 + 2)
      .with(2, 18 + 0b101001);
    const text = `https://www.sudokuwiki.org/sudoku.htm?bd=S9B${codes.map((code) => code.toString(36).padStart(2, '0')).join('')}`;
    const { puzzles, progress } = parse(text);
    expect(puzzles).toEqual([sudoku]);
    expect([progress[0].entries[0][0], progress[0].notes[0][2]]).toEqual([2, [1, 4, 6]]);
  });
});

test('each JSON value that is no object is a bad record of its own', () => {
  const refusal = (value: string, at: number) =>
    `line ${at + 2}: a puzzle is an object with a "size", not ${value}`;
  const values = ['null', '42', '"x"', 'true', '1.5'];
  expect(outcomes(['{"size":1}', ...values, '{"size":2}'].join('\n'))).toEqual([
    { size: 1 },
    ...values.map(refusal),
    { size: 2 },
  ]);
});

test.each([tblr, id, `https://example.org/towers.html#${id}`, sudokuRows.join('')])(
  'an open bracket does not swallow %s',
  (line) => {
    const [puzzle] = outcomes(line);
    for (const cut of ['{"size":', '[1,2']) {
      expect(outcomes([line, cut, line, line].join('\n'))).toEqual([
        puzzle,
        expect.stringMatching(/^line 2: .*cut off/),
        puzzle,
        puzzle,
      ]);
    }
  },
);

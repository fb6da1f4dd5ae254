// The keys of a JSON puzzle that are not ours.
import { expect, test } from 'vitest';
import { readRecords } from '../../src/formats/reader.ts';
import { format, parse, solve } from '../../src/index.ts';
import { digits, outcomes, sample, sudoku, sudokuRows } from './support.ts';

const line = sudokuRows.join('');
const solution = digits('2134/3412/1243/4321');
const saidOf = (record) =>
  parse(JSON.stringify(record)).codedWarnings?.map(({ code, facts }) =>
    [code, ...Object.values(facts)].join(' '),
  ) ?? [];

test.each([
  [{ numParks: 1 }, 'numParks parks'],
  [{ diag: true }, 'diag diag'],
  [{ mode: 'diagonal' }, 'mode diagonal'],
  [{ clue_type: 'sum' }, 'clue_type sum'],
  [{ metadata: { variant: 'toroidal' } }, 'metadata toroidal'],
  [{ name: 'Skyscrapers with parks' }, 'name parks'],
  [{ rules: "Cells a knight's move apart hold different heights." }, 'rules knight'],
  [{ constraints: [{ type: 'diagonal' }] }, 'constraints diagonal'],
  [{ num_parks: '1' }, 'num_parks parks'],
  [{ comment: 'One park in each row' }, 'comment park'],
  [{ type: 'KillerSudoku' }, 'type killer'],
])('%j names a rule, also beside a nested puzzle', (keys, said) => {
  expect(saidOf({ ...sample, ...keys })).toEqual([`json-key-mentions ${said}`]);
  expect(saidOf({ puzzle: line, ...keys })).toEqual([`json-key-mentions ${said}`]);
});

test.each([
  { start: '2000000000000000' },
  { hints: { '0,0': 2 } },
  { known: [{ r: 0, c: 0, v: 2 }] },
  { placed: { r1c1: 2 } },
  { initial_grid: '2 . . .\n. . . .\n. . . .\n. . . .' },
  { unsolved: [[2, null, null, null], ...digits('0000/0000/0000')] },
  { revealed: { A1: 2 } },
  { empty_per_row: 1 },
  { max_height: 3 },
])('%j may be part of the puzzle', (keys) => {
  expect(saidOf({ ...sample, ...keys })).toEqual([`json-key-left-out ${Object.keys(keys)}`]);
});

test.each([
  { url: format(sample, 'puzzlink') },
  { prompt: `Solve this:\n${format(sample, 'text')}` },
  { pistas: { arriba: sample.top, abajo: sample.bottom } },
  { views: [{ side: 'top', index: 2, value: 1 }] },
])('%j is pointed out beside an empty board', (keys) => {
  expect(saidOf({ size: 4, ...keys })).toEqual([`json-key-left-out ${Object.keys(keys)}`]);
});

test.each([{ type: 'sudoku' }, { box_size: 3 }, { boxWidth: 3, boxHeight: 3 }])(
  '%j asks for boxes',
  (keys) => {
    expect(saidOf({ size: 9, givens: sudoku.givens, ...keys })).toContain('json-without-box');
    expect(saidOf({ ...sudoku, ...keys })).toEqual([]);
  },
);

test.each([
  { showArrows: true },
  { title: 'x', comment: 'X', tags: ['x'] },
  { region: 'US', pages: 3, sign: 1 },
  { authorName: 'Linda Park', cursor: { row: 1, col: 2 }, explanation: 'The 1 puts a 4 in r1c4.' },
  { instructions: 'Each clue says how many skyscrapers you see.' },
  { blanks: 16, hintsUsed: 0, max_height: 4 },
  { full_grid: solution, final_board: solution },
  { difficulty: 3, created: '2024-05-03T10:30:00Z', uuid: '0123456789012345', stats: { seconds: 12 } },
  { description: 'Fill each row with 1 to 4.', numParks: 0 },
])('%j is harmless', (keys) => {
  expect(solve({ ...sample, ...keys }).grid).toEqual(solution);
  expect(saidOf({ ...sample, ...keys })).toEqual([]);
});

test('a lone X as the kind of puzzle is its diagonals', () => {
  expect(saidOf({ ...sudoku, type: 'X' })).toEqual(['json-key-mentions type sudoku x']);
});

test('an everyday word in a sentence is no reason to refuse', () => {
  const puzzle = { ...sample, rules: 'Heights are consecutive numbers, and arrows show the view.' };
  expect(solve(puzzle).grid).toEqual(solution);
  expect(outcomes(JSON.stringify(puzzle))).toEqual([puzzle]);
});

test('a malformed key gets its error before anything relies on it', () => {
  expect(outcomes('{"givens":[[1,0],[0,0]],"parity":[1,2]}')).toEqual([
    expect.stringMatching(/row 1 of parity/),
  ]);
  expect(outcomes(JSON.stringify({ box: 2, puzzles: [format(sample, 'towers')] }))).toEqual([
    expect.stringMatching(/box must be/),
  ]);
});

test('a side may be a text', () => {
  expect(outcomes('{"size":4,"N":"3221","S":"1223","W":"3231","E":"1224"}')).toEqual([sample]);
  expect(outcomes('{"top":"3 . 2 1"}')).toEqual([{ size: 4, top: [3, 0, 2, 1] }]);
});

test('each line in a map is a record, but for the progress in its puzzle', () => {
  expect(outcomes(JSON.stringify({ easy: line, hard: line.slice(1) }))).toEqual([
    sudoku,
    expect.stringMatching(/80 cells/),
  ]);
  expect(saidOf({ puzzle: line, current: line.replace('.', '2') })).toEqual(['json-key-left-out current']);
  expect(outcomes(JSON.stringify({ puzzle: line, next: line.replace('5', '2') }))).toHaveLength(2);
});

test.each([
  ['empty texts', sudoku.givens.map((row) => row.map((cell) => (cell ? `${cell}` : '')))],
  ['null', sudoku.givens.map((row) => row.map((cell) => cell || null))],
  ['empty fields', sudoku.givens.map((row) => row.map((cell) => cell || '').join())],
  ['zeros, all in one list', sudoku.givens.flat()],
])('a Sudoku with %s for blanks is found under any key', (_, value) => {
  expect(outcomes(JSON.stringify({ monday: value }))).toEqual([sudoku]);
});

test('a grid beside the puzzle is pointed out, and is no second one', () => {
  const guesses = digits(`200030000${'/000000000'.repeat(8)}`);
  expect(saidOf({ puzzle: sudoku.givens, guesses })).toEqual(['json-key-left-out guesses']);
});

test('one entry of a map may be pasted with its key', () => {
  expect(outcomes(`"first": ${JSON.stringify(sample, null, 2)},`)).toEqual([sample]);
});

test('an object with no part of a puzzle is called JSON', () => {
  expect(outcomes('{"name":"Anna"}')).toEqual([expect.stringMatching(/seems to be JSON.*no "size"/)]);
});

test('a sentence that names a rule which we lack is refused', () => {
  expect(() => solve({ ...sample, rules: 'The usual rules apply, and so does anti-king.' })).toThrow(
    /anti king/,
  );
});

test('a side as text may have dashes or empty fields for blanks', () => {
  expect(outcomes('{"north":"3 2 - 1","south":"1,,2,3"}')).toEqual([
    { size: 4, top: [3, 2, 0, 1], bottom: [1, 0, 2, 3] },
  ]);
  expect(saidOf({ size: 4, left: sample.left, u: '32.1' })).toEqual(['json-key-left-out u']);
});

test('a solution or a mask beside a line is no puzzle', () => {
  const others = { target: '123456789'.repeat(9), mask: line.replace(/\d/g, '1').replaceAll('.', '0') };
  expect(outcomes(JSON.stringify({ unsolved: line, ...others }))).toEqual([{ ...sudoku, ...others }]);
});

test('a rule on the wrapper of several puzzles is named for each', () => {
  const records = readRecords(JSON.stringify({ variant: 'diagonal', puzzles: [sample, sample] }));
  expect(records.map(({ warnings }) => warnings)).toEqual(
    new Array(2).fill([expect.stringContaining('"diagonal"')]),
  );
});

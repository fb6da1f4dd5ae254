import { describe, expect, test } from 'vitest';
import { formatOf } from '../../src/formats/list.ts';
import { READABLE_FORMATS } from '../../src/formats/names.ts';
import { attempt } from '../../src/formats/reading.ts';
import { drawFrame, format, PuzzleError, parse, parseGrid } from '../../src/index.ts';
import { Random } from '../../src/model/random.ts';
import { anyPuzzle, anyRules, digits, outcomes, sample, sudoku, withGiven } from './support.ts';

/** Above 9, a Sudoku line spells heights with letters, and reading it says so in `symbols`. */
const spelled = (puzzle, name, text) =>
  ['sudoku', 'sdk'].includes(name) && /[A-Z]/.test(text.replace(/^#.*/, ''))
    ? { ...puzzle, symbols: [...'123456789ABCDEFGHIJKLMNOPQRSTUVW'.slice(0, puzzle.size)] }
    : puzzle;

// Writing a link solves its puzzle, so links.test.ts tries those on smaller boards.
describe.each(READABLE_FORMATS.filter((name) => !formatOf(name).checksAnswers))('%s', (name) => {
  const random = new Random(name);
  const written = [];
  for (let tries = 0; written.length < 60 && tries < 4000; tries++) {
    const rules = name === 'sudokuwiki' ? { size: 9, box: [3, 3] } : anyRules(random);
    const puzzle = anyPuzzle(
      rules,
      random,
      ['sudoku', 'sdk', 'solo', 'sudokuwiki'].includes(name) ? 0 : undefined,
    );
    const text = attempt(() => format(puzzle, name));
    if (typeof text === 'string') written.push({ puzzle: spelled(puzzle, name, text), text });
  }
  // A list does not say which order it is in.
  const options = name === 'trbl' ? { format: name } : {};

  test('what is written reads back equal', () => {
    expect(written.length).toBe(60);
    for (const { puzzle, text } of written) {
      expect(outcomes(text, options), text).toEqual([puzzle]);
      expect(outcomes(text, { format: name }), text).toEqual([puzzle]);
    }
  });

  test('many in one file read back equal', () => {
    const usual = written.filter(({ puzzle }) => puzzle.size > 3);
    const gap = usual.some(({ text }) => text.includes('\n')) ? '\n\n' : '\n';
    expect(outcomes(usual.map(({ text }) => text).join(gap), options)).toEqual(
      usual.map(({ puzzle }) => puzzle),
    );
  });
});

describe('symbols', () => {
  test.each([
    [['A', 'B', 'C', 'D']],
    [['a', 'A', 'b', 'B']],
    [['🍎', '👨‍👩‍👧', '🇫🇷', '❤️']],
    [['é', 'e', 'o\u0308', 'ß']],
    [['一', '二', '三', '四']],
    [['do', 're', 'mi', 'top']],
    [['4', '3', '2', '0']],
    [['.', '|', '#', ',']],
    [['<', '&', '"', '-']],
    [['x', '[', '/', ';']],
    [['１', '２', '３', '４']],
  ])('%j are printed and read back', (symbols) => {
    for (const givens of [digits('1234/3412/2143/4321'), digits('1000/0200/0030/0004')]) {
      for (const puzzle of [
        { ...sample, givens, symbols },
        { size: 4, box: [2, 2], givens, symbols },
      ]) {
        expect(outcomes(format(puzzle, 'text'))).toEqual([puzzle]);
        expect(parseGrid(format(puzzle, 'text'), puzzle)).toEqual(givens);
      }
    }
  });

  test('wide symbols keep the frame aligned', () => {
    const puzzle = { size: 2, top: [2, 1], symbols: ['🍎', 'b'] };
    expect(drawFrame(puzzle, digits('12/21'), { header: false }).split('\n')).toEqual([
      '   2  1',
      '┌───────┐',
      '│ 🍎  b │',
      '│  b 🍎 │',
      '└───────┘',
    ]);
  });
});

test('a solved frame reads back as its solution', () => {
  const puzzle = { size: 4, parks: 1, left: [1, 0, 0, 0] };
  const grid = digits('x321/321x/21x3/1x32');
  expect(parse(drawFrame(puzzle, grid)).puzzles).toEqual([{ ...puzzle, givens: grid }]);
});

test.each([
  ['clockwise', withGiven, /clockwise format cannot hold this puzzle's givens/],
  ['towers', { ...sample, parks: 0, diagonals: true, sums: true }, /diagonals and sums/],
  ['towers', { size: 4, parks: 1 }, /parks/],
  ['towers', sudoku, /boxes/],
  ['tblr', { size: 4, singleLine: true }, /single-line/],
  ['solo', { ...sample, box: [2, 2] }, /clues/],
  ['sudoku', { size: 6, box: [2, 3] }, /boxes 2 wide and 3 tall/],
  ['sudoku', { size: 9 }, /without boxes/],
  ['puzzlink', { ...sample, symbols: [...'ABCD'] }, /symbols/],
  ['puzzlekit', { size: 2, parks: 1, givens: digits('x0/00') }, /given parks/],
  ['csv', { ...sample, symbols: ['=A1', 'b', 'c', 'd'] }, /symbols/],
  ['text', { ...sample, symbols: [...'│bcd'] }, /symbols/],
  ['yaml', sample, /"yaml".*json, text/],
  ['json', { size: 4, botom: [] }, /bottom/],
])('%s refuses %j', (name, puzzle, message) => {
  expect(() => format(puzzle, name)).toThrow(PuzzleError);
  expect(() => format(puzzle, name)).toThrow(message);
});

test('JSON keeps other keys, and DIMACS is written', () => {
  expect(parse(format({ id: 7, ...sample }, 'json')).puzzles).toEqual([{ id: 7, ...sample }]);
  expect(format(sample, 'dimacs')).toMatch(/^p cnf \d+ \d+$/m);
});

describe('rows that look like a first line', () => {
  test.each([
    [
      'a park between equal clues',
      { size: 4, parks: 1, left: [2, 0, 0, 0], right: [2, 0, 0, 0], givens: digits('0x00/0000/0000/0000') },
    ],
    [
      'two such parks',
      { size: 4, parks: 2, left: [2, 0, 0, 0], right: [1, 0, 0, 0], givens: digits('x21x/0000/0000/0000') },
    ],
    ['three sums on top', { size: 3, sums: true, top: [6, 5, 3], bottom: [3, 4, 5], left: [6, 5, 3] }],
    ['three sums, two alike', { size: 3, sums: true, top: [5, 5, 3], left: [6, 5, 3] }],
  ])('%s', (_, puzzle) => {
    for (const name of ['text', 'csv', 'sides'] as const)
      expect(outcomes(format(puzzle, name))).toEqual([puzzle]);
  });

  test('on a sheet with empty corners', () => {
    expect(outcomes(',4,,4,,\n2,,,,,\n,,,1,,\n,,,2,,\n,,,,,1\n,,,1,,')).toEqual([
      {
        size: 4,
        top: [4, 0, 4, 0],
        bottom: [0, 0, 1, 0],
        left: [2, 0, 0, 0],
        right: [0, 0, 0, 1],
        givens: digits('0000/0010/0020/0000'),
      },
    ]);
  });

  test('in a frame without lines', () => {
    expect(outcomes('sums\n  6 5 3\n6 . . . 3\n5 . . . 4\n3 . . . 5\n  3 4 5')).toEqual([
      { size: 3, sums: true, top: [6, 5, 3], bottom: [3, 4, 5], left: [6, 5, 3], right: [3, 4, 5] },
    ]);
  });
});

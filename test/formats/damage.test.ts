// Texts that have lost or gained a little, and sound ones that look as if they had.
import { describe, expect, test } from 'vitest';
import { SIDES } from '../../src/data/puzzle.ts';
import { format, parse } from '../../src/index.ts';
import { digits, lines, outcomes, sample, sudoku, sudokuRows, withGiven } from './support.ts';

const codesOf = (text) => parse(text).codedWarnings?.map(({ code }) => code) ?? [];
const drawn = format(sample, 'text');
const sparse = { size: 4, top: [3, 0, 2, 0], bottom: [0, 2, 0, 3], left: [0, 2, 0, 0] };
const frame = lines('  3 2 2 1¶3 . . . . 1¶2 . . . . 2¶3 . . . . 2¶1 . . . . 4¶  1 2 2 3');
const sheet = lines(',3,2,2,1,¶3,,,,,1¶2,,,,,2¶3,,,,,2¶1,,,,,4¶,1,2,2,3,');
const list = format(sample, 'tblr');

describe('damage gets a warning', () => {
  test.each([
    ['the top line of a full frame is lost', drawn.split('\n').toSpliced(1, 1).join('\n'), 'no-clue-line'],
    ['the text ends in the last ruler', format(sparse, 'text').replace(/─┘[^┘]*$/, ''), 'no-clue-line'],
    ['the text ends in the bottom clues', drawn.slice(0, -2), 'gaps-as-blanks'],
    [
      'the bottom clues start with an error',
      format(sparse, 'text').replace('. 2 . 3', '#REF! 2 . 3'),
      'numbers-left-out',
    ],
    [
      'the top clues hold a word',
      format(sparse, 'text').replace('3 . 2 .', '3 . not sure'),
      'numbers-left-out',
    ],
    ['a sheet ends before its last clue', sheet.slice(0, -2), 'rows-filled-up'],
    [
      'a sheet of zeros has lost a row above its margin',
      lines('0,3,2,2,1,0¶3,0,0,0,0,1¶2,0,0,0,0,2¶1,0,0,0,0,4¶0,1,2,2,3,0¶,,,,,'),
      'margin-assumed',
    ],
    [
      'clues on two sides span the stated size',
      lines('Skyscrapers 3x3,,,,¶,1,2,,¶,,,,¶3,,,,¶,,,,¶,,,,'),
      'margin-assumed',
    ],
    ['a side on a sheet is cut off', lines('u;3;.;2;1¶d;1;2;2;3¶l;3;2;3;1¶r;1;2;2;'), 'rows-filled-up'],
    [
      'each side ends in an empty field',
      lines('top,1,,2,¶bottom,,3,,¶left,,,2,¶right,2,,,'),
      'padding-left-out',
    ],
    ['no rows follow the label of the givens', `${format(sample, 'sides')}\ngrid`, 'givens-rows'],
    [
      'a digit has slipped into the clues of an address',
      'https://puzz.link/p?skyscrapers/4/4/k13h44l',
      'address-overrun',
    ],
    [
      'a digit has slipped into its cells',
      format(withGiven, 'puzzlink').replace('k1p', 'k11p'),
      'address-overrun',
    ],
    [
      'another address ends a pzprv3 file',
      `${format(sample, 'pzprv3')}\n${format(sparse, 'puzzlink')}`,
      'pzpr-other-address',
    ],
    ['a title promises boxes', `Friday's Skyscraper Sudoku\n${frame}`, 'rule-mentioned'],
  ])('%s', (_, text, code) => {
    expect(codesOf(text)).toContain(code);
  });
});

test('a sound text of those kinds gets none', () => {
  const file = `${format(withGiven, 'pzprv3')}\n${format(withGiven, 'puzzlink')}`;
  for (const text of [
    drawn,
    format({ ...sparse, top: undefined }, 'text'),
    sheet,
    file,
    format(sparse, 'puzzlink'),
  ])
    expect(codesOf(text), text).toEqual([]);
});

test.each([
  ["Rush01's second argument is cut off", `"${list}" "0 0 0 0 0 1 0 0`, /8 cells follow the clues/],
  [
    'a Sudoku could start in two rows of its sheet',
    lines('Sudoku 4x4,,,,,¶,,,,,¶,,,,,¶,3,,,,¶1,,,4,,¶,,2,,,¶,,,,,'),
    /leave it open/,
  ],
  ['the last initial comes again', lines('u3221¶d1223¶l3231¶r1224¶r1234'), /^line/],
  ['an initial has two sides', lines('d0132¶u3221¶d1223¶l3231¶r1224'), /^line 1/],
  [
    'a row in braces is short',
    lines('int g[5][5] = {¶{0,0,0,0,0},¶{0,0,0,0,0},¶{0,0,0,0,0},¶{0,0,0,0},¶{0,0,0,0,0}};'),
    /^line 5: .*one cell short/,
  ],
])('it is an error if %s', (_, text, message) => {
  expect(() => parse(text)).toThrow(message);
});

describe('a sound text is read whole', () => {
  const grid = (rows) => ({ ...sudoku, givens: digits(rows.join('/')) });

  test('with its header, if a mail quotes it', () => {
    const puzzle = { ...sample, box: [2, 2], diagonals: true };
    for (const name of ['text', 'sides'])
      expect(parse(format(puzzle, name).replace(/^/gm, '> '))).toMatchObject({
        puzzles: [puzzle],
        warnings: [],
      });
  });

  test('if a row looks like a date', () => {
    const rows = sudokuRows.with(4, '1832.4.65');
    expect(outcomes(['2024.5.12', ...rows].join('\n'))).toEqual([grid(rows)]);
  });

  test.each([
    ['a comment', '.94671285', ' '],
    ['a remark', '9467128.5', ' '],
    ['a random seed', '94.671285', ''],
  ])('if a row with one # for a blank looks like %s', (_, row, gap) => {
    const rows = sudokuRows.with(4, row);
    const text = rows.map((cells) => [...cells].join(gap)).join('\n');
    expect(outcomes(text.replaceAll('.', '#'))).toEqual([grid(rows)]);
  });

  test('if its top clues look like the first line of puzzlekit', () => {
    const text = lines('    2 1¶          4¶4¶1         1¶3         4¶  2 2 1 2');
    const clues = { top: [0, 2, 1, 0], bottom: [2, 2, 1, 2], left: [0, 4, 1, 3], right: [4, 0, 1, 4] };
    expect(outcomes(text)).toEqual([{ size: 4, ...clues }]);
  });

  test('below its size', () => {
    const marks = sudoku.givens.map((row) => row.map((given) => given || '123').join(' '));
    expect(outcomes(`4\n${list}`)).toEqual([sample]);
    const wide = Array.from({ length: 16 }, (_, row) => `${row === 1 ? 3 : 0}${' 0'.repeat(15)}`);
    expect(outcomes(['14', ...wide].join('\n\n'))).toMatchObject([{ size: 14 }]);
    expect(outcomes(`4\n\n${format(sample, 'sides').replace(/.*\n/, '')}`)).toEqual([sample]);
    expect(outcomes(['3', ...marks].join('\n'))).toEqual([sudoku]);
    expect(outcomes(['9', ...sudokuRows, '9', ...sudokuRows].join('\n'))).toEqual([sudoku, sudoku]);
    expect(outcomes(`5\n${list}`)).toEqual([expect.stringMatching(/^line 1/), sample]);
  });

  const cells = (row) => `<tr>${row.map((given) => `<td>${given || ''}</td>`).join('')}</tr>`;

  test.each([
    ['an HTML table', frame, ['<table>', ...sudoku.givens.map(cells), '</table>'].join('\n')],
    ['an array', list, `g := [9][9]int{\n${sudoku.givens.map((row) => `\t{${row}},\n`).join('')}}`],
    ['a grid with a title', format(sample, 'sides'), ['Next one', ...sudokuRows].join('\n')],
  ])('if it is %s right below another puzzle', (_, first, second) => {
    expect(outcomes(`${first}\n${second}`)).toEqual([sample, sudoku]);
  });
});

describe('labelled sides as chats and READMEs write them', () => {
  const sides = (write) => SIDES.map((side) => write(side, sample[side])).join('\n');

  test.each([
    sides((side, clues) => `- **${side}:** ${clues.join(', ')}`),
    sides((side, clues) => `*${side}:* [${clues}]`),
    sides((side, clues) => `| ${side} | ${clues.join(' | ')} |`),
  ])('%s', (text) => {
    expect(parse(text)).toMatchObject({ puzzles: [sample], warnings: [] });
  });

  test.each([
    sides((side, clues) => `${side} – ${clues.join(' ')}`),
    sides((side, clues) => `${side}:- ${clues.join(', ')}`),
    sides((side, clues) => `${side}: ${clues.join('-')}`),
  ])('dashes are punctuation, unless the size says otherwise: %s', (text) => {
    expect([outcomes(text), codesOf(text)]).toEqual([[sample], ['dashes-left-out']]);
    const size = text.includes('3-2') ? 7 : 5;
    expect(parse(`size ${size}\n${text}`)).toMatchObject({ puzzles: [{ size }], warnings: [] });
  });

  test('a solution below them is not their givens', () => {
    expect(outcomes(lines(`${format(sample, 'sides')}¶Solution:¶2 1 3 4¶3 4 1 2¶1 2 4 3¶4 3 2 1`))).toEqual([
      sample,
    ]);
  });
});

test.each([
  `$ ./rush-01 "${list}"`,
  `e1r3p7% ./a.out "${list}"`,
  `(def clues ${format(sample, 'clockwise').replaceAll(',', ' ')})`,
  `val clues = listOf(${format(sample, 'clockwise').slice(1, -1)})`,
  `/*\n${frame}\n*/`,
  frame.replaceAll('.', '\\_'),
  lines('||3|2|2|1||¶|-|-|-|-|-|-|¶|3|||||1|¶|2|||||2|¶|3|||||2|¶|1|&nbsp;||||4|¶||1|2|2|3||'),
])('%s is peeled', (text) => {
  expect(outcomes(text)).toEqual([sample]);
});

const line = sudokuRows.join('');

test.each([
  [`Killer Sudoku No. 4\n${line}`, 'killer'],
  [`Windoku: ${line}`, 'Windoku'],
  [`Miracle Sudoku\n${line}`, 'Miracle'],
  [`Diagonalsudoku\n${line}`, 'diagonalsudoku'],
  [`${line}\n\nThanks, that was a killer!`, 'killer'],
  [`One cell in each row stays empty.\n${frame}`, 'stays empty'],
  [`Clues, clockwise\n${format(sample, 'sides').replace(/.*\n/, '')}`, 'clockwise'],
  [`${format(sample, 'sides')} # bottom to top`, 'bottom to top'],
  ['<p><top>3 2 2 1</top>\n<cell row="0" col="0" value="2"/></p>', 'cell'],
])('%s gets a warning that names the word', (text, word) => {
  expect(parse(text).warnings.join()).toContain(`"${word}"`);
});

test('a game that is commented out is none, and a cell that code sets later is not passed over', () => {
  expect(outcomes(`<opensudoku>\n<game data="${line}"/>\n<!-- <game data="${line}"/> -->`)).toEqual([sudoku]);
  expect(() => parse(`A = [${sudoku.givens.join(';')}];\nA(1,3) = 4;`)).toThrow(/line 2: .*cell by cell/);
});

test.each([`1${','.repeat(200_000)}1\n`.repeat(2), `top 1 ${'grid 1 '.repeat(140_000)}`])(
  'a huge row is an error, and no crash %#',
  (text) => {
    expect(outcomes(text)[0]).toMatch(/^line 1/);
  },
);

test.each(['Each clue says how many skyscrapers you see.', 'Beginner Skyscrapers #3'])(
  'the title %s is harmless',
  (title) => {
    expect(codesOf(`${title}\n${frame}`)).toEqual([]);
  },
);

test('a row of dashes that the square needs is no ruler', () => {
  const text = lines('| 1 | . | . | 4 |¶| - | - | - | - |¶| . | . | 3 | . |¶| . | 2 | . | . |');
  expect(outcomes(text)).toMatchObject([{ givens: digits('1004/0000/0030/0200') }]);
});

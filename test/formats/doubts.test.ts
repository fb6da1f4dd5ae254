// Texts that could be read in two ways, and what settles each.
import { describe, expect, test } from 'vitest';
import { parse } from '../../src/index.ts';
import { digits, lines, outcomes, sample, sudoku, sudokuRows } from './support.ts';

const frame = lines('. 3 2 2 1 .¶3 . . . . 1¶2 . . . . 2¶3 . . . . 2¶1 . . . . 4¶. 1 2 2 3 .');
const filled = lines('. 3 2 2 1 .¶3 2 1 3 4 1¶2 3 4 1 2 2¶3 1 2 4 3 2¶1 4 3 2 1 4¶. 1 2 2 3 .');
const solution = digits('2134/3412/1243/4321');
const small = { size: 4, box: [2, 2], givens: digits('1004/0030/0000/0200') };

describe('labels that share a line', () => {
  test.each([
    'top,bottom,left,right¶3,1,3,1¶2,2,2,2¶2,2,3,2¶1,3,1,4',
    'top,bottom,left,right¶3,1,3,1¶2,2,2,2¶2,2,3,2¶1,3,1,4¶2,2,2,2',
    'top bottom left right¶3 2 2 1 1 2 2 3 3 2 3 1 1 2 2 4',
    'left\tright¶3\t1¶2\t2¶3\t2¶1\t4',
  ])('%j heads rows or columns, and is refused', (text) => {
    expect(outcomes(lines(text))).toEqual([expect.stringMatching(/^line 2: .* names several sides/)]);
  });

  test.each([
    'top, bottom = [3,2,2,1], [1,2,2,3], [3,2,3,1]',
    'top/bottom: 3/1 2/2 2/2 1/3¶left/right: 3/1 2/2 3/2 1/4',
  ])('%j is no larger puzzle', (text) => {
    expect(outcomes(lines(text))).toEqual([expect.stringMatching(/^line 1: /)]);
  });
});

describe('a filled grid', () => {
  test('is a puzzle of its own, unless it is announced as the solution of the one above', () => {
    expect(outcomes(`${frame}\n\n${filled}`)).toEqual([sample, { ...sample, givens: solution }]);
    expect(outcomes(`${frame}\n\nSolution:\n${filled}`)).toEqual([sample]);
  });

  test('with other clues is no solution', () => {
    const other = { ...sample, top: [1, 2, 2, 1], givens: solution };
    expect(outcomes(`${frame}\n\nSolution:\n${filled.replace('3', '1')}`)).toEqual([sample, other]);
  });

  test('is announced by its name in code, too', () => {
    const code = `clues = [3,2,2,1,1,2,2,4,3,2,2,1,1,3,2,3]\n\nsolution = ${JSON.stringify(solution)}`;
    expect(outcomes(code)).toEqual([sample]);
  });
});

describe('headers and titles', () => {
  test('"Sudoku 3x3" gives the boxes, not the size', () => {
    expect(outcomes(['Sudoku 3x3', ...sudokuRows].join('\n'))).toEqual([sudoku]);
  });

  test('a title ends the reach of a header', () => {
    const text = `Skyscrapers, diagonals\n${frame}\n\nTuesday\n${frame}`;
    expect(outcomes(text)).toEqual([{ ...sample, diagonals: true }, sample]);
  });

  test.each(['#### 1 ####', '* * * Monday * * *'])('%s is no row of blanks', (title) => {
    expect(outcomes(`${title}\n${frame}`)).toEqual([sample]);
  });
});

describe('cells', () => {
  test.each([
    ['packed in pairs', '1. .4¶.. 3.¶.. ..¶.2 ..'],
    ['as the fields of a form', `<table>${small.givens.map(formRow).join('¶')}</table>`],
  ])('%s', (_, text) => {
    expect(outcomes(lines(text))).toEqual([small]);
  });

  function formRow(row) {
    return `<tr>${row.map((cell) => `<td><input value="${cell || ''}"></td>`).join('')}</tr>`;
  }

  test('symbols of several letters are not cut up', () => {
    const text = lines('symbols: do re mi fa¶do . . fa¶. . mi .¶. . . .¶. re . .');
    expect(outcomes(text)).toEqual([{ ...small, symbols: ['do', 're', 'mi', 'fa'] }]);
  });

  test('stars around the only given of a packed row are blanks, not bold type', () => {
    const text = lines('**3**¶*****¶1****¶*****¶****2');
    expect(outcomes(text)).toEqual([{ size: 5, givens: digits('00300/00000/10000/00000/00002') }]);
  });

  test('crosses are parks only where the heights leave room for them', () => {
    expect(parse(lines('1 2 x¶x 1 2¶2 x 1')).puzzles).toEqual([
      { size: 3, parks: 1, givens: digits('12x/x12/2x1') },
    ]);
    expect(parse(lines('1 2 x¶x 3 1¶2 x 3')).puzzles).toEqual([{ size: 3, givens: digits('120/031/203') }]);
  });

  test.each([
    'x 3 2 2 1 x¶3 | . . . . | 1¶2 | . . . . | 2¶3 | . . . . | 2¶1 | . . . . | 4¶x 1 2 2 3 x',
    '3221¶3|....|1¶2|....|2¶3|....|2¶1|....|4¶1223',
  ])('clues above bars need not line up in %j', (text) => {
    expect(outcomes(lines(text))).toEqual([sample]);
  });

  test('the seed and the solution in XML are no puzzles', () => {
    const parts = { puzzle: sudokuRows.join(''), solution: '123456789'.repeat(9), seed: 20240503 };
    const elements = Object.entries(parts).map(([name, text]) => `<${name}>${text}</${name}>`);
    expect(outcomes(['<sudoku>', ...elements, '</sudoku>'].join('\n'))).toEqual([sudoku]);
  });
});

test('no count of lists leaves a tail that passes for a grid', () => {
  for (let count = 270; count <= 300; count++) {
    expect(outcomes('3 2 2 1 1 2 2 3 3 2 3 1 1 2 2 4\n'.repeat(count))).toEqual(
      new Array(count).fill(sample),
    );
  }
});

test.each([
  ['. . . .¶. . . .¶. . . 3¶1 . . .¶signs:¶r1c1>r1c2¶signs:¶r2c1<r2c2', /^line 7: .* twice/],
  [
    '4 4 5¶- - 1 2¶- - 3 -¶- - 1 -¶- 2 - -¶2 - - -¶- - - -¶- - - -¶- - - -',
    /^line 1: the tallest height is 5/,
  ],
])('%j contradicts itself', (text, error) => {
  expect(outcomes(lines(text))).toEqual([expect.stringMatching(error)]);
});

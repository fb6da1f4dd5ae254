import { describe, expect, it } from 'vitest';
import { parse } from '../../src/solve/parse.ts';
import { digits, outcomes, sample, sudoku, sudokuRows } from './support.ts';

describe('a clue list wrapped over lines', () => {
  it.each([
    '3 2 2 1 1 2 2 3\n3 2 3 1 1 2 2 4',
    '3 2 2 1 1 2 2\n3 3 2 3 1 1 2\n2 4',
    '3,2,2,1,1,2,2,4,\n3,2,2,1,1,3,2,3',
    '3, 2, 2, 1, 1, 2, 2, 4, 3, 2, 2, 1,\n1, 3, 2, 3',
  ])('is joined, with a warning: %j', (text) => {
    const { puzzles, warnings } = parse(text);
    expect(puzzles).toEqual([sample]);
    expect(warnings.join()).toContain('lines were joined');
  });

  it('is not made of records that are bad on their own', () => {
    const list = '3 2 2 1 1 2 2 3 3 2 3 1 1 2 2 4';
    expect(outcomes(`${list}\n${list.replace('4', '7')}`)).toEqual([
      sample,
      expect.stringMatching(/^line 2/),
    ]);
    expect(outcomes(`${list.slice(2)}\n${list.slice(6)}`)).toEqual([
      expect.stringMatching(/^line 1: 15 clues/),
      expect.stringMatching(/^line 2: 13 clues/),
    ]);
  });
});

describe('rows that end in a comma', () => {
  it('are a grid, and no frame with an empty side', () => {
    const grid = { size: 4, box: [2, 2], givens: digits('0012/0200/0300/0100') };
    expect(outcomes('0,0,1,2,\n0,2,0,0,\n0,3,0,0,\n0,1,0,0')).toEqual([grid]);
    expect(outcomes('0,0,1,2,\n0,2,0,0,\n0,3,0,0,\n0,1,0,0,')).toEqual([grid]);
  });

  it('are four sides if an order is given', () => {
    expect(outcomes('3,2,2,1,\n1,2,2,3,\n3,2,3,1,\n1,2,2,4', { order: 'tblr' })).toEqual([sample]);
  });
});

describe('a Sudoku with spaces for blanks', () => {
  const marked = sudokuRows.with(4, '....7....');
  const rows = marked.map((row) => row.replaceAll('.', ' '));

  it.each([
    ['packed', rows.join('\n')],
    ['indented and trimmed', rows.map((row) => `  ${row.trimEnd()}`).join('\n')],
    ['spaced', rows.map((row) => [...row].join(' ')).join('\n')],
    ['on one line', rows.join('')],
  ])('is read with a warning: %s', (_, text) => {
    const { puzzles, warnings } = parse(text);
    expect(puzzles).toEqual([{ ...sudoku, givens: digits(marked.join('/')) }]);
    expect(warnings).toEqual([expect.stringContaining('spaces were read as blanks')]);
  });

  it('is refused if a row has slipped', () => {
    expect(() => parse(rows.with(0, ` ${rows[0]}`).join('\n'))).toThrow(/line \d/);
  });
});

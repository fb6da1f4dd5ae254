import { describe, expect, it } from 'vitest';
import { PuzzleError, solve, verify } from '../../src/index.ts';
import { normalizePuzzle } from '../../src/model/validate.ts';

const digits = (text) =>
  text.split('/').map((row) => [...row].map((digit) => (digit === 'x' ? -1 : Number(digit))));

describe('a malformed puzzle names the place and the cause', () => {
  it.each([
    [null, 'is an object'],
    [[1, 2], 'not a list'],
    [{}, 'no "size"'],
    [{ size: 1000 }, 'size is 1000'],
    [{ size: '4' }, 'size is "4"'],
    [{ size: 2, top: [1] }, 'top has 1 clue,'],
    [{ size: 2, left: [1, 3] }, 'left clue 2 is 3'],
    [{ size: 2, left: [1.5, 0] }, 'left clue 1 is 1.5'],
    [{ size: 2, right: [4, 0], sums: true }, 'from 1 to 3'],
    [{ size: 2, givens: [[0, 0], [0]] }, 'row 2 of givens has 1 cell'],
    [{ size: 2, givens: digits('00/x0') }, 'r2c1 of givens is a park'],
    [{ size: 2, parks: 1, givens: digits('02/00') }, 'r1c2 of givens is 2'],
    [{ size: 4, parks: 4 }, 'parks is 4'],
    [{ size: 6, box: [2, 2] }, 'does not tile'],
    [{ size: 4, diagonals: 'yes' }, 'true or false'],
    [{ size: 4, singleLine: true, sums: true }, 'does not combine'],
    [{ size: 2, singleLine: true, top: [1, 0] }, 'only the clue left of row 1'],
    [{ size: 2, symbols: ['a'] }, 'needs 2'],
    [{ size: 2, symbols: ['\u00e9', 'e\u0301'] }, 'the same as symbol 1'],
    [{ size: 2, symbols: ['a', '\u001b[2J'] }, '\\u001b'],
    [{ size: 2, Top: [1, 2] }, 'did you mean "top"'],
    [{ size: 2, botom: [1, 2] }, 'did you mean "bottom"'],
    [{ size: 2, rigth: [1, 2] }, 'did you mean "right"'],
    [{ size: 2, grid: [] }, '"givens"'],
    [{ size: 2, clues: [] }, '"top"'],
  ])('%j', (puzzle, message) => {
    expect(() => solve(puzzle)).toThrow(PuzzleError);
    expect(() => solve(puzzle)).toThrow(message);
  });
});

it('a contradiction is not an error', () => {
  expect(solve({ size: 2, givens: digits('11/00') })).toEqual({ status: 'unsolvable' });
});

it('other keys and empty parts do not change a puzzle', () => {
  const puzzle = { id: 7, source: 'a book', size: 2, top: [0, 0], left: [2, 0], sums: false };
  expect(normalizePuzzle(puzzle)).toEqual({ size: 2, left: [2, 0] });
});

describe('verify finds each way to break a rule', () => {
  it.each([
    [{ size: 2 }, '12/20', 'r2c2 is empty.'],
    [{ size: 2, givens: digits('20/00') }, '12/21', 'r1c1 is given as 2, but holds 1.'],
    [{ size: 2 }, '11/22', 'The 1 is repeated in row 1: r1c1 and r1c2.'],
    [{ size: 2 }, '12/12', 'The 1 is repeated in column 1: r1c1 and r2c1.'],
    [{ size: 2, diagonals: true }, '12/21', 'The 1 is repeated in the falling diagonal: r1c1 and r2c2.'],
    [{ size: 4, box: [2, 2] }, '1234/2341/3412/4123', 'The 2 is repeated in box 1: r1c2 and r2c1.'],
    [{ size: 2, parks: 1 }, 'xx/11', 'There are 2 parks in row 1 (r1c1 and r1c2), but it has room for 1.'],
    [{ size: 2, right: [2, 0] }, '12/21', 'The 2 right of row 1 sees 1 building.'],
    [{ size: 2, top: [2, 0], sums: true }, '12/21', 'The 2 above column 1 sees heights that add up to 3.'],
    [
      { size: 2, singleLine: true },
      '12/20',
      'r2c1 is filled, but a single-line puzzle completes only row 1.',
    ],
  ])('%j %s', (puzzle, grid, message) => {
    const { valid, violations } = verify(puzzle, digits(grid));
    expect(valid).toBe(false);
    expect(violations[0].message).toBe(message);
  });
});

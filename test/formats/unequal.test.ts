import { expect, it } from 'vitest';
import { format, parse } from '../../src/index.ts';

const at = (row, col) => ({ row, col });
const PUZZLE = {
  size: 3,
  givens: [
    [0, 0, 0],
    [0, 0, 2],
    [0, 0, 0],
  ],
  signs: [
    [at(0, 1), at(0, 0)],
    [at(1, 0), at(0, 0)],
    [at(1, 2), at(2, 2)],
  ],
};
const ID = '3:0RD,0,0,0,0,2,0,0,0U,';

it('a letter points from a cell to its lower neighbour', () => {
  expect(format(PUZZLE, 'unequal')).toBe(ID);
});

it.each([
  ID,
  '3de:0RD,0,0,0,0,2,0,0,0U',
  '3:0RD,0,b0,2,0,0,0U,',
  `https://example.org/unequal.html#${encodeURIComponent(ID)}`,
])('reads %s', (text) => {
  expect(parse(text)).toEqual({ puzzles: [PUZZLE], format: 'unequal', warnings: [] });
});

it.each([
  ['3a:0RD,0L,0,0U,0,2,0,0,0,', /Adjacent/],
  ['3:0,0,0R,0,0,2,0,0,0,', /r1c3 points off the board/],
  ['3:0,0,0,0,0,2,0,0,', /8/],
  ['3:0,0,0X,0,0,2,0,0,0,', /"0x"/],
])('refuses %s', (text, message) => {
  expect(() => parse(text)).toThrow(message);
});

it('other formats refuse signs, and Unequal refuses clues', () => {
  expect(() => format(PUZZLE, 'towers')).toThrow(/signs/);
  expect(() => format({ ...PUZZLE, top: [1, 0, 0] }, 'unequal')).toThrow(/clues/);
});

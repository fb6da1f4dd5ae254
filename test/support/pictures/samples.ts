import type { Grid, Puzzle } from '../../../src/data/puzzle.ts';

export function gridOf(rows: string): Grid {
  return rows.split(' ').map((row) => [...row].map((digit) => Number(digit) || 0));
}

export const TOWERS: Puzzle = {
  size: 5,
  top: [0, 0, 0, 2, 0],
  bottom: [0, 0, 1, 0, 0],
  left: [0, 3, 1, 0, 2],
  right: [2, 0, 0, 0, 0],
  givens: gridOf('..... ..... .1... ..... ....4'),
};
export const TOWERS_SOLUTION: Grid = gridOf('45123 24351 51432 13245 32514');

export const SUDOKU: Puzzle = {
  size: 9,
  box: [3, 3],
  givens: gridOf('...5....8 9......3. ..8...1.. 6..7..8.. ..3...2.9 ....52..7 8....9..3 ..61.3... 1..2...9.'),
};

export const SMALL_SUDOKU: Puzzle = {
  size: 6,
  box: [3, 2],
  givens: gridOf('.5..3. .63... ....1. ...6.. 51...2 2.4..5'),
};

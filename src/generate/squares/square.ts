import { PuzzleError } from '../../data/errors.ts';
import type { Board } from '../../model/board.ts';
import type { Random } from '../../model/random.ts';
import { fillAtRandom, OPEN } from './fill.ts';
import { randomLatinSquare } from './latin.ts';

/** A rank for each cell of a full grid that obeys the board's houses. Any such grid can come up. */
export function randomSquare(board: Board, random: Random): number[] {
  const { size, parks, puzzle } = board;
  if (!puzzle.box && !puzzle.diagonals) {
    // Every grid with k parks is a Latin square whose k lowest ranks have been merged.
    const merged = Math.max(0, parks - 1);
    return randomLatinSquare(size, random).map((rank) => Math.max(0, rank - merged));
  }
  const square = fillAtRandom(board, new Array(size * size).fill(OPEN), random);
  if (!square) throw new PuzzleError(`no ${size}×${size} grid holds every height once on both diagonals`);
  return square;
}

/** A grid near `square`, perhaps the same: a few of its rows, columns or ranks are filled anew. */
export function nearbySquare(board: Board, square: readonly number[], random: Random): number[] {
  const { size } = board;
  const keys = [
    (cell: number): number => Math.floor(cell / size),
    (cell: number): number => cell % size,
    (cell: number): number => square[cell],
  ];
  const keyOf = random.pick(keys);
  let chosen = 0;
  for (let picks = 2 + random.below(2); picks > 0; picks--) chosen |= 1 << keyOf(random.below(square.length));
  const start = square.map((rank, cell) => ((chosen >> keyOf(cell)) & 1 ? OPEN : rank));
  return fillAtRandom(board, start, random) ?? [...square];
}

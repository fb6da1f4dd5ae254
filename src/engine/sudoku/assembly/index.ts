// The kernel for the plain 9×9 Sudoku, in AssemblyScript. boxes.ts has the layout of a board.
import { EXHAUSTED, FOUND, PAUSED } from '../../outcomes';
import { BOARD_BYTES, DIGITS, FIELD_BITS, VECTOR } from './boxes';
import { chooseCell, NOWHERE } from './choose';
import { propagate } from './propagate';

/** Per cell in reading order, a u16 of candidates. */
export const INPUT: usize = memory.data(81 * 2, 16);
/** After `FOUND`, a byte per cell: its rank. */
export const FILLING: usize = memory.data(81, 16);
/** The boards still to search, the current one last. Each guess decides a cell, so 82 are enough. */
const BOARDS: usize = memory.data(82 * <i32>BOARD_BYTES, 16);

/** The number of boards still to search. */
let depth: i32 = 0;

/** Where a board keeps the lane with the cells of this row that stand at `col` within their boxes. */
function laneOf(row: usize, col: usize): usize {
  return ((row % 3) * 3 + col) * VECTOR + (row / 3) * 4;
}

export function startSearch(): void {
  depth = 1;
  for (let row: usize = 0; row < 9; row++) {
    for (let col: usize = 0; col < 3; col++) {
      const at = INPUT + 2 * (row * 9 + col);
      const lane =
        <i32>load<u16>(at) |
        ((<i32>load<u16>(at, 6)) << FIELD_BITS) |
        ((<i32>load<u16>(at, 12)) << (2 * FIELD_BITS));
      store<i32>(laneOf(row, col), lane, BOARDS);
    }
  }
}

function writeFilling(board: usize): void {
  for (let row: usize = 0; row < 9; row++) {
    for (let col: usize = 0; col < 3; col++) {
      const lane = load<i32>(board + laneOf(row, col));
      const at = FILLING + row * 9 + col;
      store<u8>(at, ctz(lane));
      store<u8>(at, ctz(lane >> FIELD_BITS), 3);
      store<u8>(at, ctz(lane >> (2 * FIELD_BITS)), 6);
    }
  }
}

/** Splits the board in two: on top one with the cell's lowest digit placed, and below one without it. */
function guess(board: usize, cell: i32): void {
  for (let at = board; at < board + BOARD_BYTES; at += VECTOR) v128.store(at, v128.load(at), BOARD_BYTES);
  const at = board + (cell & ~3);
  const lane = load<i32>(at);
  const digits = lane & (DIGITS << ((cell & 3) * FIELD_BITS));
  const lowest = digits & -digits;
  store<i32>(at, lane ^ lowest);
  store<i32>(at, lane ^ digits ^ lowest, BOARD_BYTES);
}

/** Returns an outcome, plus four times the guesses made. */
export function search(maxGuesses: i32): i32 {
  let guesses = 0;
  while (depth > 0) {
    if (guesses >= maxGuesses) return PAUSED + (guesses << 2);
    const board = BOARDS + <usize>--depth * BOARD_BYTES;
    if (!propagate(board)) continue;
    const cell = chooseCell(board);
    if (cell === NOWHERE) {
      writeFilling(board);
      return FOUND + (guesses << 2);
    }
    guess(board, cell);
    depth += 2;
    guesses++;
  }
  return EXHAUSTED + (guesses << 2);
}

// The kernel for the plain 9×9 Sudoku, in AssemblyScript. bands.ts has the layout of a digit's cells.
import { EXHAUSTED, FOUND, PAUSED } from '../../outcomes';
import { BAND, inBands, wholeRows } from './bands';
import { BEST_GUESSES, BOARD_BYTES, LAST_SEEN, openCells, propagate } from './board';

/** Per cell in reading order, a u16 of candidates; with room to read past the last. */
export const INPUT: usize = memory.data(96 * 2, 16);
/** After `FOUND`, a byte per cell: its rank. */
export const FILLING: usize = memory.data(81, 16);
/** The boards still to search, the current one last. Each guess solves a cell, so 82 are enough. */
const BOARDS: usize = memory.data(82 * <i32>BOARD_BYTES, 16);
/** Per place, `band * 32 + bit`: the cells that share a house with it. */
const PEERS: usize = memory.data(96 * 16, 16);

/** The number of boards still to search. */
let depth: i32 = 0;

for (let place = 0; place < 96; place++) {
  const band = place >> 5;
  const bit = place & 31;
  v128.store(PEERS + (place << 4), inBands(0x40201 << (bit % 9)));
  const ownBand = (0x1ff << (bit - (bit % 9))) | (0x1c0e07 << ((bit % 9) - (bit % 3)));
  store<i32>(PEERS + (place << 4) + (band << 2), ownBand);
}

function cellsWithDigit(masks: usize, digit: i32): i32 {
  const low = i16x8.shl(v128.load(masks), 15 - digit);
  return i8x16.bitmask(i8x16.narrow_i16x8_s(low, i16x8.shl(v128.load(masks, 16), 15 - digit)));
}

export function startSearch(): void {
  const board = BOARDS;
  depth = 1;
  memory.fill(board, 0, BOARD_BYTES);
  for (let digit = 0; digit < 9; digit++) {
    v128.store(board + (digit << 4), i32x4.splat(-1), LAST_SEEN);
    for (let band = 0; band < 3; band++) {
      const masks = INPUT + band * 54;
      const cells = cellsWithDigit(masks, digit) | (cellsWithDigit(masks + 32, digit) << 16);
      store<i32>(board + (digit << 4) + (band << 2), cells & BAND);
    }
  }
}

function writeFilling(board: usize): void {
  for (let digit = 0; digit < 9; digit++) {
    for (let band = 0; band < 3; band++) {
      for (let cells = load<i32>(board + (digit << 4) + (band << 2)); cells !== 0; cells &= cells - 1) {
        store<u8>(band * 27 + ctz(cells), digit, FILLING);
      }
    }
  }
}

/** Of the cells with the fewest candidates, the place of the one whose guess touches most open cells. */
function choosePlace(board: usize): i32 {
  const open = openCells(board);
  let best = 0;
  for (let half = 0; half < 2; half++) {
    for (let places = load<u64>(half << 3, BEST_GUESSES); places !== 0; places &= places - 1) {
      const place = (half << 6) + <i32>ctz(places);
      const touched = v128.and(open, v128.load(place << 4, PEERS));
      const reach = <i32>(popcnt(i64x2.extract_lane(touched, 0)) + popcnt(i64x2.extract_lane(touched, 1)));
      best = max(best, (reach << 7) | place);
    }
  }
  return best & 127;
}

/** Splits the board in two: on top one with the cell's lowest digit placed, and below one without it. */
function guess(board: usize, place: i32): void {
  const next = board + BOARD_BYTES;
  for (let at: usize = 0; at < BOARD_BYTES; at += 16) v128.store(next + at, v128.load(board + at));
  const cell = v128.and(i32x4.splat(1 << (place & 31)), i32x4.eq(i32x4.splat(place >> 5), i32x4(0, 1, 2, 3)));
  let digit = board;
  while (!v128.any_true(v128.and(v128.load(digit), cell))) digit += 16;
  const cells = v128.load(digit);
  v128.store(digit, v128.xor(cells, cell));
  v128.store(digit + BOARD_BYTES, v128.or(v128.andnot(cells, wholeRows(cell)), cell));
}

/** Returns an outcome, plus four times the guesses made. */
export function search(maxGuesses: i32): i32 {
  let guesses = 0;
  while (depth > 0) {
    if (guesses >= maxGuesses) return PAUSED + (guesses << 2);
    const board = BOARDS + <usize>--depth * BOARD_BYTES;
    if (!propagate(board)) continue;
    if (!v128.any_true(openCells(board))) {
      writeFilling(board);
      return FOUND + (guesses << 2);
    }
    guess(board, choosePlace(board));
    depth += 2;
    guesses++;
  }
  return EXHAUSTED + (guesses << 2);
}

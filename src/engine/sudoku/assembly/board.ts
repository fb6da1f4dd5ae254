// A board is three vectors per digit, and one more for the cells that are solved.
import { aloneInRow, BAND, inBands, thinBands, thinStacks, wholeRows } from './bands';

/** The board starts with each digit's possible cells. */
const DIGITS_BYTES: usize = 9 * 16;
/** From a digit's possible cells to what they were when last thinned, so that unchanged digits are skipped. */
export const LAST_SEEN: usize = DIGITS_BYTES;
/** From a digit's possible cells to those where it is placed. */
const PLACED: usize = 2 * DIGITS_BYTES;
const SOLVED: usize = 3 * DIGITS_BYTES;
export const BOARD_BYTES: usize = SOLVED + 16;

/** After `propagate`, the open cells with the fewest candidates: two, or else three, or else any. */
export const BEST_GUESSES: usize = memory.data(16, 16);

function hasEmptyBand(cells: v128): bool {
  return !i32x4.all_true(v128.or(cells, i32x4(0, 0, 0, 1)));
}

/** Applies singles and locked candidates until nothing changes. False on a contradiction. */
export function propagate(board: usize): bool {
  const end = board + DIGITS_BYTES;
  let solved = v128.load(board, SOLVED);
  let isChanged = true;
  while (true) {
    let once = i32x4.splat(0);
    let twice = once;
    for (let digit = board; digit < end; digit += 16) {
      twice = v128.or(twice, v128.and(once, v128.load(digit)));
      once = v128.or(once, v128.load(digit));
    }
    if (v128.any_true(v128.xor(once, inBands(BAND)))) return false;
    const naked = v128.andnot(once, v128.or(twice, solved));
    if (!isChanged) {
      v128.store(board, solved, SOLVED);
      findBestGuesses(board, v128.andnot(once, solved));
      // A naked single that stays unsolved shares its row with another of the same digit.
      return !v128.any_true(naked);
    }
    isChanged = false;
    for (let digit = board; digit < end; digit += 16) {
      const singles = v128.and(v128.load(digit), naked);
      const lost = v128.or(solved, inline.always(wholeRows(singles)));
      const cells = v128.or(v128.andnot(v128.load(digit), lost), v128.or(v128.load(digit, PLACED), singles));
      if (!v128.any_true(v128.xor(cells, v128.load(digit, LAST_SEEN)))) continue;
      const thinned = inline.always(thinBands(thinStacks(cells)));
      if (hasEmptyBand(thinned)) return false;
      const placed = inline.always(aloneInRow(thinned));
      v128.store(digit, thinned);
      v128.store(digit, cells, LAST_SEEN);
      v128.store(digit, placed, PLACED);
      solved = v128.or(solved, placed);
      isChanged = true;
    }
  }
}

function findBestGuesses(board: usize, open: v128): void {
  let once = i32x4.splat(0);
  let twice = once;
  let thrice = once;
  let fourTimes = once;
  for (let digit = board; digit < board + DIGITS_BYTES; digit += 16) {
    const cells = v128.load(digit);
    fourTimes = v128.or(fourTimes, v128.and(thrice, cells));
    thrice = v128.or(thrice, v128.and(twice, cells));
    twice = v128.or(twice, v128.and(once, cells));
    once = v128.or(once, cells);
  }
  let best = v128.andnot(open, thrice);
  if (!v128.any_true(best)) best = v128.andnot(open, fourTimes);
  v128.store(BEST_GUESSES, v128.any_true(best) ? best : open);
}

export function openCells(board: usize): v128 {
  return v128.xor(v128.load(board, SOLVED), inBands(BAND));
}

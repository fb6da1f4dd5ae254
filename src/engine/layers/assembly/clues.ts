// Follows all the clues at once while heights are placed tallest first.
//
// A clue's gap is the cells before the first building so far, and its need is how many of them must be seen. A new
// building is the lowest yet, so it is seen only if it lands in the gap. A gap of g cells can show from 1 to g
// buildings, whatever the rest of its line holds. So a need of 1 bars all of the gap but its first cell, a need of
// k bars the first k - 1 cells, and a line that obeys those two bars meets its clues.
//
// A vector has a byte for each row and then for each column. One is for the clues in front, and one for those behind.
import { transposed } from '../../shapes/assembly/cells';
import { size } from './board';

/** From the host: the clues in front and the clues behind, 0 for none. */
export const CLUES: usize = memory.data(32, 16);
/** Per end and count, a byte: so many cells nearest to that end. */
const NEAREST: usize = memory.data(32, 16);

// The clues' state is a vector of gaps for each end, as masks of cells, and then one of needs for each end.
const FRONT: usize = 0;
const BACK: usize = 16;
const NEEDS: usize = 32;
export const STATE_BYTES: usize = 64;

export function startClues(state: usize): void {
  const line = (1 << size) - 1;
  for (let count = 0; count < size; count++) {
    store<u8>(count, line >> (size - count), NEAREST + FRONT);
    store<u8>(count, line ^ (line >> count), NEAREST + BACK);
  }
  for (let lane: usize = 0; lane < 32; lane++) {
    const clue = load<u8>(CLUES + lane);
    store<u8>(state + lane, clue > 0 ? line : 0);
    store<u8>(state + lane, clue, NEEDS);
  }
}

function barredFrom(end: usize, state: usize): v128 {
  const one = i8x16.splat(1);
  const needs = v128.load(state + end, NEEDS);
  const pastFirst = v128.andnot(v128.load(state + end), v128.load8_splat(NEAREST + end + 1));
  const tooNear = i8x16.swizzle(v128.load(NEAREST + end), i8x16.sub(needs, one));
  return v128.or(tooNear, v128.and(pastFirst, i8x16.eq(needs, one)));
}

/** The cells where the next height would put some clue out of reach. */
export function barredCells(state: usize): u64 {
  const lines = v128.or(inline.always(barredFrom(FRONT, state)), inline.always(barredFrom(BACK, state)));
  return i64x2.extract_lane(lines, 0) | inline.always(transposed(i64x2.extract_lane(lines, 1)));
}

/** `nearer` is the cells between this end and the new building. */
function narrow(from: usize, to: usize, nearer: v128): void {
  const gaps = v128.load(from);
  const left = v128.and(gaps, nearer);
  v128.store(to, left);
  // A true comparison is -1.
  v128.store(to, i8x16.add(v128.load(from, NEEDS), i8x16.ne(left, gaps)), NEEDS);
}

/** Writes to `to` what becomes of the state `from` once a layer stands in `cells`. */
export function followClues(from: usize, to: usize, cells: u64): void {
  const placed = i64x2(cells, inline.always(transposed(cells)));
  const before = i8x16.sub(placed, i8x16.splat(1));
  inline.always(narrow(from + FRONT, to + FRONT, before));
  inline.always(narrow(from + BACK, to + BACK, v128.not(v128.or(before, placed))));
}

// Reasoning about one digit of a 9×9 Sudoku. Its possible cells are one vector, with a band in each of the
// first three 32-bit lanes:
//
//    0  1  2 |  3  4  5 |  6  7  8
//    9 10 11 | 12 13 14 | 15 16 17
//   18 19 20 | 21 22 23 | 24 25 26
//
// A triad is the three cells that a box shares with a row or a column. Within a band, the digit takes one
// triad in each row and each box, so a triad is possible only if the other two rows can be paired off with
// the other two boxes. The same holds down a stack. That covers pointing and claiming, and it thins a digit
// that has one place in a box or column until it has one place in the row, where singles are looked for.

export const BAND: i32 = 0x7ffffff;
const ROW: i32 = 0x1ff;
const ROW_STARTS: i32 = 0x40201;
const ROW_ENDS: i32 = ROW_STARTS << 8;
const TRIAD_STARTS: i32 = 0x1249249;
const BOX_STARTS: i32 = 0x49;

export function inBands(bits: i32): v128 {
  return i32x4(bits, bits, bits, 0);
}

/** Moves every bit down by `step`, except that those in `wrapping` come round from `2 * step` below. */
function rotate(bits: v128, step: i32, wrapping: i32): v128 {
  return v128.bitselect(i32x4.shl(bits, 2 * step), i32x4.shr_u(bits, step), i32x4.splat(wrapping));
}

function spread(bits: v128, step: i32): v128 {
  return v128.or(bits, v128.or(i32x4.shl(bits, step), i32x4.shl(bits, 2 * step)));
}

function gather(bits: v128, step: i32, starts: i32): v128 {
  return v128.and(
    v128.or(bits, v128.or(i32x4.shr_u(bits, step), i32x4.shr_u(bits, 2 * step))),
    i32x4.splat(starts),
  );
}

export function thinBands(cells: v128): v128 {
  const triads = gather(cells, 1, TRIAD_STARTS);
  const nextBox = rotate(triads, 3, ROW_STARTS << 6);
  const pairs = v128.or(
    v128.and(triads, rotate(nextBox, 9, ROW << 18)),
    v128.and(nextBox, rotate(triads, 9, ROW << 18)),
  );
  const possible = rotate(rotate(pairs, 3, ROW_STARTS << 6), 9, ROW << 18);
  return v128.and(cells, spread(v128.and(possible, triads), 1));
}

function nextBand(bits: v128): v128 {
  return i32x4.shuffle(bits, bits, 1, 2, 0, 3);
}

export function thinStacks(cells: v128): v128 {
  const triads = gather(cells, 9, ROW);
  const nextColumn = rotate(triads, 1, BOX_STARTS << 2);
  const pairs = v128.or(v128.and(triads, nextBand(nextColumn)), v128.and(nextColumn, nextBand(triads)));
  const possible = nextBand(rotate(pairs, 1, BOX_STARTS << 2));
  return v128.and(cells, spread(v128.and(possible, triads), 9));
}

/** All the cells of the rows that hold any of `cells`. Adding 255 carries into a row's last bit if it has any. */
export function wholeRows(cells: v128): v128 {
  const rest = i32x4.splat(ROW_ENDS - ROW_STARTS);
  const ends = v128.and(v128.or(cells, i32x4.add(v128.and(cells, rest), rest)), i32x4.splat(ROW_ENDS));
  return i32x4.sub(i32x4.shl(ends, 1), i32x4.shr_u(ends, 8));
}

/** The cells that are alone in their row. No row may be empty, or the subtraction borrows from the next. */
export function aloneInRow(cells: v128): v128 {
  return v128.andnot(cells, wholeRows(v128.and(cells, i32x4.sub(cells, i32x4.splat(ROW_STARTS)))));
}

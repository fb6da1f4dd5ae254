// Singles and locked candidates, in rounds that treat the whole board without a branch.
//
// A triad is the three cells that a box shares with a row or a column. Within a band, a digit takes one triad in
// each row and each box, so a triad is possible only if the other two rows can be paired off with the other two
// boxes. The same holds down a stack. That covers pointing and claiming, and it takes a placed digit out of its row
// and column. Singles then need to be looked for only within boxes.
import {
  BOARD_BYTES,
  CARRY,
  DIGITS,
  fromBelow,
  fromRight,
  inEveryBox,
  ROW_BYTES,
  VECTOR,
  whereAny,
} from './boxes';

/** A board with every digit in the cells that have several candidates. `propagate` leaves it up to date. */
export const OPEN: usize = memory.data(<i32>BOARD_BYTES, 16);

function inAny(a: v128, b: v128, c: v128): v128 {
  return v128.or(v128.or(a, b), c);
}

function inSeveral(a: v128, b: v128, c: v128): v128 {
  return v128.or(v128.and(a, b), v128.and(v128.or(a, b), c));
}

/** The digits for which rows `a` and `b` can be paired off with the two other boxes of the band. */
function pairedAcross(a: v128, b: v128): v128 {
  return fromRight(v128.or(v128.and(a, fromRight(b)), v128.and(fromRight(a), b)));
}

function pairedDown(a: v128, b: v128): v128 {
  return fromBelow(v128.or(v128.and(a, fromBelow(b)), v128.and(fromBelow(a), b)));
}

/** The candidates at one place of the boxes, less the digits that other cells there have taken. */
function untaken(board: usize, place: usize, taken: v128): v128 {
  const at = place * VECTOR;
  return v128.andnot(v128.load(board + at), v128.and(v128.load(at, OPEN), taken));
}

/** Each cell keeps just its hidden single, if it has one. */
function keep(at: usize, cells: v128, hidden: v128): void {
  v128.store(at, v128.andnot(cells, v128.andnot(whereAny(v128.and(cells, hidden)), hidden)));
}

/** A cell is left the digits that both its triads may hold. */
function narrowRow(at: usize, row: v128, left: v128, centre: v128, right: v128, hidden: v128): void {
  keep(at, v128.and(v128.load(at), v128.and(row, left)), hidden);
  keep(at + VECTOR, v128.and(v128.load(at, VECTOR), v128.and(row, centre)), hidden);
  keep(at + 2 * VECTOR, v128.and(v128.load(at, 2 * VECTOR), v128.and(row, right)), hidden);
}

/** Goes on until two rounds decide no more cells. False on a contradiction. */
export function propagate(board: usize): bool {
  /** The digits with one place in their box, now and a round earlier. */
  let hidden = i32x4.splat(0);
  let hiddenBefore = i32x4.splat(-1);
  while (true) {
    /** The digits that are some cell's only candidate. */
    let taken = i32x4.splat(0);
    let borrows = taken;
    for (let at: usize = 0; at < BOARD_BYTES; at += VECTOR) {
      const cells = v128.load(board + at);
      const lower = i32x4.sub(cells, inEveryBox(1));
      const open = whereAny(v128.and(cells, lower));
      v128.store(at, open, OPEN);
      taken = v128.or(taken, v128.andnot(cells, open));
      borrows = v128.or(borrows, lower);
    }
    // An empty cell, or one that is the only place of two digits.
    if (v128.any_true(v128.or(v128.and(borrows, inEveryBox(CARRY)), v128.andnot(hidden, taken))))
      return false;
    if (!v128.any_true(v128.xor(taken, hiddenBefore))) return true;
    hiddenBefore = hidden;

    // a b c
    // d e f
    // g h i
    const a = untaken(board, 0, taken);
    const b = untaken(board, 1, taken);
    const c = untaken(board, 2, taken);
    const d = untaken(board, 3, taken);
    const e = untaken(board, 4, taken);
    const f = untaken(board, 5, taken);
    const g = untaken(board, 6, taken);
    const h = untaken(board, 7, taken);
    const i = untaken(board, 8, taken);
    const top = v128.and(inAny(a, b, c), pairedAcross(inAny(d, e, f), inAny(g, h, i)));
    const middle = v128.and(inAny(d, e, f), pairedAcross(inAny(a, b, c), inAny(g, h, i)));
    const bottom = v128.and(inAny(g, h, i), pairedAcross(inAny(a, b, c), inAny(d, e, f)));
    const left = v128.and(inAny(a, d, g), pairedDown(inAny(b, e, h), inAny(c, f, i)));
    const centre = v128.and(inAny(b, e, h), pairedDown(inAny(a, d, g), inAny(c, f, i)));
    const right = v128.and(inAny(c, f, i), pairedDown(inAny(a, d, g), inAny(b, e, h)));

    const present = v128.and(inAny(top, middle, bottom), inAny(left, centre, right));
    hidden = v128.andnot(present, v128.or(inSeveral(top, middle, bottom), inSeveral(left, centre, right)));
    // A digit with no place in a box, or one that two cells have taken.
    if (v128.any_true(v128.or(v128.xor(present, inEveryBox(DIGITS)), v128.andnot(taken, hidden))))
      return false;
    inline.always(narrowRow(board, top, left, centre, right, hidden));
    inline.always(narrowRow(board + ROW_BYTES, middle, left, centre, right, hidden));
    inline.always(narrowRow(board + 2 * ROW_BYTES, bottom, left, centre, right, hidden));
  }
}

// Where to guess: of the cells with the fewest candidates, the one with most open cells in its houses.
// The fields that elsewhere hold sets of digits here hold small counts, which add up in parallel.
import {
  BOARD_BYTES,
  DIGITS,
  FIELD_BITS,
  fromBelow,
  fromRight,
  inEveryBox,
  ONES,
  ROW_BYTES,
  VECTOR,
  whereAny,
} from './boxes';
import { OPEN } from './propagate';

export const NOWHERE = -1;

/** Each open cell's candidates, from which the lowest are struck off one by one. */
const REST: usize = memory.data(<i32>BOARD_BYTES, 16);
/** For each row of a box, the open cells of that row in the two other boxes; and the same for columns. */
const ACROSS: usize = memory.data(<i32>ROW_BYTES, 16);
const DOWN: usize = memory.data(<i32>ROW_BYTES, 16);

function openAt(at: usize): v128 {
  return v128.and(v128.load(at, OPEN), inEveryBox(1));
}

function openInTriad(first: usize, step: usize): v128 {
  return i32x4.add(i32x4.add(openAt(first), openAt(first + step)), openAt(first + 2 * step));
}

/** Fills `ACROSS` and `DOWN`, and returns the open cells of each box. */
function countOpenCells(): v128 {
  let inBox = i32x4.splat(0);
  for (let at: usize = 0; at < ROW_BYTES; at += VECTOR) {
    const inRow = openInTriad(3 * at, VECTOR);
    const right = v128.and(fromRight(inRow), inEveryBox(DIGITS));
    v128.store(at, i32x4.add(right, fromRight(right)), ACROSS);
    const below = fromBelow(openInTriad(at, ROW_BYTES));
    v128.store(at, i32x4.add(below, fromBelow(below)), DOWN);
    inBox = i32x4.add(inBox, inRow);
  }
  return inBox;
}

function strikeOffLowest(sets: v128, at: usize): v128 {
  const rest = v128.and(sets, i32x4.sub(sets, openAt(at)));
  v128.store(at, rest, REST);
  return rest;
}

/** One stack's keys, with the stack and the band written below them. */
function tagged(keys: v128, stack: i32): v128 {
  const own = v128.and(i32x4.shr_u(keys, stack * FIELD_BITS), i32x4.splat(DIGITS));
  return v128.or(i32x4.shl(own, 4), i32x4(stack, 4 + stack, 8 + stack, 0));
}

/** The cell as `place * 16 + band * 4 + stack`, or `NOWHERE` if all are decided. */
export function chooseCell(board: usize): i32 {
  const inBox = countOpenCells();
  if (!v128.any_true(inBox)) return NOWHERE;
  for (let at: usize = 0; at < BOARD_BYTES; at += VECTOR) strikeOffLowest(v128.load(board + at), at);
  while (true) {
    let best = i32x4.splat(0);
    for (let place: usize = 0; place < 9; place++) {
      const at = place * VECTOR;
      const isUsedUp = v128.andnot(v128.load(at, OPEN), whereAny(strikeOffLowest(v128.load(at, REST), at)));
      const outside = i32x4.add(
        v128.load((place / 3) * VECTOR, ACROSS),
        v128.load((place % 3) * VECTOR, DOWN),
      );
      const keys = v128.and(
        v128.or(i32x4.shl(i32x4.add(inBox, outside), 4), i32x4.splat(<i32>place * ONES)),
        isUsedUp,
      );
      best = i32x4.max_u(i32x4.max_u(best, tagged(keys, 0)), i32x4.max_u(tagged(keys, 1), tagged(keys, 2)));
    }
    const key = max(
      max(i32x4.extract_lane(best, 0), i32x4.extract_lane(best, 1)),
      i32x4.extract_lane(best, 2),
    );
    // An open cell counts itself, so its key is never so low.
    if (key > 255) return key & 255;
  }
}

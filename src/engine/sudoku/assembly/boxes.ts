// One vector holds a set of digits for each of the nine boxes. A 32-bit lane is a band, and has three fields of ten
// bits, one for each stack: nine digits, and a spare bit on top that catches a carry. The last lane is empty.
//
// A board is nine such vectors, one for each place within a box, in reading order. So a plain AND or OR of vectors
// works on all nine boxes and all nine digits at once.

export const VECTOR: usize = 16;
export const ROW_BYTES: usize = 3 * VECTOR;
export const BOARD_BYTES: usize = 9 * VECTOR;
export const FIELD_BITS = 10;
export const DIGITS = 0x1ff;
export const CARRY = 0x200;
/** The lowest bit of each field. */
export const ONES = 0x100401;

export function inEveryBox(bits: i32): v128 {
  return i32x4(bits * ONES, bits * ONES, bits * ONES, 0);
}

/** Every digit in the boxes that have any, and none in the others. Adding 511 carries unless a field is empty. */
export function whereAny(sets: v128): v128 {
  const carries = v128.and(i32x4.add(sets, inEveryBox(DIGITS)), inEveryBox(CARRY));
  return i32x4.sub(carries, i32x4.shr_u(carries, 9));
}

/** Each box gets the set of the next one to its right, going round. A lane's top two bits are left dirty. */
export function fromRight(sets: v128): v128 {
  return v128.or(i32x4.shr_u(sets, FIELD_BITS), i32x4.shl(sets, 2 * FIELD_BITS));
}

/** Each box gets the set of the next one below it, going round. */
export function fromBelow(sets: v128): v128 {
  return i32x4.shuffle(sets, sets, 1, 2, 0, 3);
}

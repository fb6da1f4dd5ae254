// A row holds one word of records for each score still needed, four to a vector. A falling record reads the
// same row shifted by its weight, and zeros at the row's ends stand in for bounds checks.

export const WORD = 4;
export const VECTOR = 16;
/** As many zeros as the largest weight, then every need up to the sum of 1 to 32. */
const MARGIN = 32 * WORD;
export const ROW: i32 = MARGIN + 532 * WORD;

export const OPTIONS: usize = memory.data(32 * WORD, VECTOR);
export const SPARE: usize = memory.data(32 * WORD, VECTOR);
export const FITTING: usize = memory.data(32 * WORD, VECTOR);
const FINISHING: usize = memory.data(32 * ROW, VECTOR);
export const REACHED: usize = memory.data(ROW, VECTOR);

export function above(sets: v128): v128 {
  return v128.xor(sets, i32x4.neg(sets));
}

export function below(sets: v128): v128 {
  let bits = i32x4.shr_u(sets, 1);
  bits = v128.or(bits, i32x4.shr_u(bits, 1));
  bits = v128.or(bits, i32x4.shr_u(bits, 2));
  bits = v128.or(bits, i32x4.shr_u(bits, 4));
  bits = v128.or(bits, i32x4.shr_u(bits, 8));
  return v128.or(bits, i32x4.shr_u(bits, 16));
}

export function union(sets: v128): i32 {
  const halves = i64x2.extract_lane(sets, 0) | i64x2.extract_lane(sets, 1);
  return <i32>(halves | (halves >> 32));
}

/** The numbers lower than the highest member of any lane. */
export function belowUnion(sets: v128): i32 {
  return <i32>(<u64>0x7fffffff >> clz(inline.always(union(sets))));
}

export function possibleAfter(step: i32, parks: i32): i32 {
  return -1 << max(0, step - max(0, parks - 1));
}

export function standingUnder(picks: i32, park: i32): v128 {
  return i32x4.splat((picks ^ -picks) | (picks & park));
}

export function finishingRow(step: i32): usize {
  return FINISHING + MARGIN + step * ROW;
}

export function offer(step: i32, fitting: i32): i32 {
  store<i32>(step * WORD, fitting, FITTING);
  return load<i32>(step * WORD, OPTIONS) | (load<i32>(step * WORD, SPARE) & ~fitting);
}

// The common case: a small count and no parks. A whole row then stays in two registers.
import {
  above,
  below,
  belowUnion,
  finishingRow,
  OPTIONS,
  offer,
  possibleAfter,
  union,
  VECTOR,
  WORD,
} from './rows';

export const LARGEST_SHORT_CLUE = 8;

function goBack(steps: i32, lastRecords: i32): void {
  const zero = i32x4.splat(0);
  let low = i32x4(lastRecords & possibleAfter(steps - 1, 0), 0, 0, 0);
  let high = zero;
  for (let step = steps - 1; step > 0; step--) {
    v128.store(finishingRow(step), low);
    v128.store(finishingRow(step) + VECTOR, high);
    const possible = i32x4.splat(-1 << (step - 1));
    const picks = v128.load32_splat(step * WORD, OPTIONS);
    const beatenLow = inline.always(below(v128.and(i32x4.shuffle(zero, low, 3, 4, 5, 6), picks)));
    const beatenHigh = inline.always(below(v128.and(i32x4.shuffle(low, high, 3, 4, 5, 6), picks)));
    low = v128.and(v128.or(v128.and(low, above(picks)), beatenLow), possible);
    high = v128.and(v128.or(v128.and(high, above(picks)), beatenHigh), possible);
  }
  v128.store(finishingRow(0), low);
  v128.store(finishingRow(0) + VECTOR, high);
}

function goForward(steps: i32, clue: i32): void {
  const first = i32x4.splat(offer(0, load<i32>(finishingRow(0) + (clue - 1) * WORD)));
  let low = v128.and(first, i32x4.eq(i32x4(1, 2, 3, 4), i32x4.splat(clue)));
  let high = v128.and(first, i32x4.eq(i32x4(5, 6, 7, 8), i32x4.splat(clue)));
  for (let step = 1; step < steps; step++) {
    const finishingLow = v128.load(finishingRow(step));
    const finishingHigh = v128.load(finishingRow(step) + VECTOR);
    const beatingLow = above(i32x4.shuffle(low, high, 1, 2, 3, 4));
    const beatingHigh = above(i32x4.shuffle(high, i32x4.splat(0), 1, 2, 3, 4));
    const hiding = v128.or(v128.and(low, finishingLow), v128.and(high, finishingHigh));
    const beating = v128.or(v128.and(beatingLow, finishingLow), v128.and(beatingHigh, finishingHigh));
    const fitting = inline.always(union(beating)) | inline.always(belowUnion(hiding));
    const picks = i32x4.splat(inline.always(offer(step, fitting)));
    const possible = i32x4.splat(-1 << step);
    low = v128.and(v128.or(v128.and(low, above(picks)), v128.and(beatingLow, picks)), possible);
    high = v128.and(v128.or(v128.and(high, above(picks)), v128.and(beatingHigh, picks)), possible);
  }
}

export function sweepShort(steps: i32, clue: i32, lastRecords: i32): void {
  goBack(steps, lastRecords);
  goForward(steps, clue);
}

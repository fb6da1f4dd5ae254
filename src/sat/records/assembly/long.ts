// Any clue, with its rows in memory.
import {
  above,
  below,
  belowUnion,
  finishingRow,
  OPTIONS,
  offer,
  possibleAfter,
  REACHED,
  ROW,
  standingUnder,
  union,
  VECTOR,
  WORD,
} from './rows';

function stepBack(step: i32, end: i32, shift: i32, parks: i32): void {
  const options = load<i32>(step * WORD, OPTIONS);
  const picks = i32x4.splat(options);
  const standing = inline.always(standingUnder(options, min(1, parks)));
  const possible = i32x4.splat(inline.always(possibleAfter(step - 1, parks)));
  const row = finishingRow(step);
  for (let at = row; at <= row + end; at += VECTOR) {
    const beaten = inline.always(below(v128.and(v128.load(at - shift), picks)));
    v128.store(at - ROW, v128.and(v128.or(v128.and(v128.load(at), standing), beaten), possible));
  }
}

function start(clue: i32, weight: i32, park: i32): void {
  const need = clue - weight;
  const scoring = load<i32>(finishingRow(0) + need * WORD) & ~park;
  const picks = offer(0, scoring | (load<i32>(finishingRow(0) + clue * WORD) & park));
  for (let at = 0; at <= (clue + weight) * WORD + VECTOR; at += VECTOR)
    v128.store(at, i32x4.splat(0), REACHED);
  store<i32>(clue * WORD, picks & park, REACHED);
  if (need >= 0) store<i32>(need * WORD, picks & ~park, REACHED);
}

function stepForward(step: i32, end: i32, shift: i32, parks: i32): void {
  const park = min(1, parks);
  let hiding = i32x4.splat(0);
  let beating = i32x4.splat(0);
  for (let at = 0; at <= end; at += VECTOR) {
    const finishing = v128.load(finishingRow(step) + at);
    hiding = v128.or(hiding, v128.and(v128.load(at, REACHED), finishing));
    beating = v128.or(beating, v128.and(above(v128.load(at + shift, REACHED)), finishing));
  }
  const hidden = inline.always(belowUnion(hiding)) | (inline.always(union(hiding)) & park);
  const options = inline.always(offer(step, inline.always(union(beating)) | hidden));
  const picks = i32x4.splat(options);
  const standing = inline.always(standingUnder(options, park));
  const possible = i32x4.splat(inline.always(possibleAfter(step, parks)));
  for (let at = 0; at <= end; at += VECTOR) {
    const fresh = v128.and(above(v128.load(at + shift, REACHED)), picks);
    v128.store(at, v128.and(v128.or(v128.and(v128.load(at, REACHED), standing), fresh), possible), REACHED);
  }
}

export function sweepLong(steps: i32, clue: i32, lastRecords: i32, firstWeight: i32, parks: i32): void {
  // Unless it can be a park, the first pick always scores.
  const end = (parks > 0 ? clue : max(0, clue - firstWeight)) * WORD;
  const lastRow = finishingRow(steps - 1);
  for (let at = 0; at <= end; at += VECTOR) v128.store(lastRow + at, i32x4.splat(0));
  store<i32>(lastRow, lastRecords & possibleAfter(steps - 1, parks));
  for (let step = steps - 1; step > 0; step--) stepBack(step, end, max(1, firstWeight - step) * WORD, parks);
  start(clue, firstWeight, min(1, parks));
  for (let step = 1; step < steps; step++) stepForward(step, end, max(1, firstWeight - step) * WORD, parks);
}

import { FAILED, seenHeights } from '../../model/automaton.ts';
import { clueKindRule } from '../../model/rule.ts';
import { canFinish } from './model/factors.ts';

const productOf = (heights: readonly number[]): number =>
  heights.reduce((product, height) => product * height, 1);

export default clueKindRule('product', {
  largest: (tallest) =>
    Math.min(Number.MAX_SAFE_INTEGER, productOf(Array.from({ length: tallest }, (_, at) => at + 1))),
  readings: (heights) => [productOf(seenHeights(heights))].filter(Number.isSafeInteger),
  add(owed, height, tallestSoFar, tallest) {
    if (height <= tallestSoFar) return owed;
    return owed % height === 0 && canFinish(owed / height, height, tallest) ? owed / height : FAILED;
  },
  meets: (owed) => owed === 1,
});

import { COUNTING, FAILED, seenHeights } from '../../model/automaton.ts';
import { clueKindRule } from '../../model/rule.ts';

/** The first building is as high as the clue, so nothing else matters. Any other state counts down. */
const SETTLED = -2;

export default clueKindRule('mixed', {
  largest: (tallest) => tallest,
  readings: (heights) => [...new Set([seenHeights(heights).length, ...heights.slice(0, 1)])],
  add(owed, height, tallestSoFar) {
    if (owed === SETTLED || (tallestSoFar === 0 && height === owed)) return SETTLED;
    return height > tallestSoFar ? Math.max(FAILED, owed - 1) : owed;
  },
  meets: (owed) => owed === SETTLED || COUNTING.meets(owed),
});

import { FAILED } from '../../model/automaton.ts';
import { clueKindRule } from '../../model/rule.ts';

/** Until the first building is hidden, the state is the height that it must have. */
const SETTLED = 0;

export default clueKindRule('hidden', {
  // The tallest is never hidden, so such a clue is well formed but cannot be met.
  largest: (tallest) => tallest,
  readings: (heights) => heights.filter((height, at) => at > 0 && height < heights[at - 1]).slice(0, 1),
  add(owed, height, tallestSoFar) {
    if (owed === SETTLED) return SETTLED;
    const isHidden = height < tallestSoFar;
    if (height === owed) return isHidden ? SETTLED : FAILED;
    return isHidden ? FAILED : owed;
  },
  meets: (owed) => owed === SETTLED,
});

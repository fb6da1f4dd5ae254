import { heightsBetween } from '../heights.ts';

/** The rising runs from `low` up that add up to `sum`, all below `top`. */
function runsOf(sum: number, low: number, top: number): number[][] {
  if (sum === 0) return [[]];
  return heightsBetween(low - 1, Math.min(top, sum + 1)).flatMap((height) =>
    runsOf(sum - height, height + 1, top).map((run) => [height, ...run]),
  );
}

/** Above this height a sum has too many makings to look for. */
const MAX_TOP_FOR_RUNS = 9;

/** The heights that can be seen in front of the tallest, if they add up to `rest`. */
export function runsInFront(rest: number, top: number): number[][] {
  return rest >= 0 && top <= MAX_TOP_FOR_RUNS ? runsOf(rest, 1, top) : [];
}

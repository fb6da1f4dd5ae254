// Measures the lines of a grid where they should be.
import { median, range } from '../numbers.ts';
import { type Projection, patchAt } from '../projection.ts';
import { greyOf, type Pyramid } from '../pyramid.ts';

const STEPS_ACROSS = 20;
const STEPS_ALONG = 7;

/**
 * The brightness across the left or top side of a cell, from `reach` before it to `reach` after. Each value is a
 * median along the side, which a line passes and a digit or a word does not.
 */
export function profileOf(
  pyramid: Pyramid,
  project: Projection,
  [col, row]: [number, number],
  side: 'left' | 'top',
  reach: number,
): number[] {
  const { middle, across, down } =
    side === 'left'
      ? patchAt(project, col, row + 0.5, 2 * reach, 0.7)
      : patchAt(project, col + 0.5, row, 0.7, 2 * reach);
  const patch = side === 'left' ? { middle, across: down, down: across } : { middle, across, down };
  const grey = greyOf(pyramid.sample(patch, STEPS_ALONG, STEPS_ACROSS));
  return range(STEPS_ACROSS).map((step) =>
    median(grey.subarray(step * STEPS_ALONG, (step + 1) * STEPS_ALONG)),
  );
}

/** The sharpest bend of a profile. A line or an edge makes one; a shadow's slope does not. */
export function sharpnessOf(profile: readonly number[]): number {
  const bends = profile.slice(6).map((after, at) => Math.abs(profile[at] + after - 2 * profile[at + 3]));
  return Math.max(...bends) / 2;
}

/** How much ink a line has: its width times its contrast. */
export function weightOf(profile: readonly number[]): number {
  const [first, last] = [profile[0], profile[profile.length - 1]];
  const slope = (last - first) / (profile.length - 1);
  return profile.reduce((total, value, at) => total + Math.abs(value - first - slope * at), 0);
}

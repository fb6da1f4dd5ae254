import { type BoxShape, boxShapes } from '../../data/box-shapes.ts';
import { profileOf, weightOf } from '../finding/lines.ts';
import { best, median, range } from '../numbers.ts';
import type { Placement } from '../projection.ts';
import type { Pyramid } from '../pyramid.ts';

/** How much heavier than the other lines those between boxes are, at least. */
const HEAVIER = 1.3;

/** The boxes whose lines are all heavier than the rest. */
export function boxesSeen(pyramid: Pyramid, { size, project }: Placement): BoxShape | undefined {
  const shapes = boxShapes(size);
  if (shapes.length === 0) return undefined;
  const inner = range(size).slice(1);
  const [upright, level] = (['left', 'top'] as const).map((side) =>
    inner.map((line) =>
      median(
        range(size).map((at) =>
          weightOf(profileOf(pyramid, project, side === 'left' ? [line, at] : [at, line], side, 0.2)),
        ),
      ),
    ),
  );
  const marginOf = (weights: number[], step: number): number =>
    Math.min(...weights.filter((_, at) => inner[at] % step === 0)) /
    (median(weights.filter((_, at) => inner[at] % step !== 0)) + 5);
  const margins = (shape: BoxShape): number =>
    Math.min(marginOf(upright, shape[0]), marginOf(level, shape[1]));
  const shape = best(shapes, margins);
  return shape && margins(shape) > HEAVIER ? shape : undefined;
}

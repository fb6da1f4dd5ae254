// Tags of orientation are often missing or stale, so the way up is the one in which most digits show.
import { best, range, sum } from '../numbers.ts';
import { type Placement, patchAt, turned } from '../projection.ts';
import { greyOf, type Pyramid } from '../pyramid.ts';
import { cellSpots } from './cells.ts';
import { Eye, type Spot } from './glyph.ts';

const CELLS_TRIED = 14;
const CLUES_TRIED = 10;

/** The spots with the most ink in their middles. */
function inkiest(pyramid: Pyramid, { project }: Placement, spots: readonly Spot[], count: number): Spot[] {
  const inkAt = ({ x, y }: Spot): number => {
    const grey = greyOf(pyramid.sample(patchAt(project, x, y, 0.4), 6));
    return Math.max(...grey) - Math.min(...grey);
  };
  const inked = spots.map((spot) => ({ spot, ink: inkAt(spot) }));
  return inked
    .sort((a, b) => b.ink - a.ink)
    .slice(0, count)
    .map(({ spot }) => spot);
}

export function quartersToTurn(pyramid: Pyramid, placement: Placement): number {
  const { size } = placement;
  const beside = range(size).flatMap((at) =>
    [-0.65, size + 0.65].flatMap((out) => [
      { x: at + 0.5, y: out, side: 1 },
      { x: out, y: at + 0.5, side: 1 },
    ]),
  );
  let spots = [
    ...inkiest(pyramid, placement, cellSpots(placement), CELLS_TRIED),
    ...inkiest(pyramid, placement, beside, CLUES_TRIED),
  ];
  const digits = range(4).map((quarters) => {
    const eye = new Eye(pyramid, turned(placement, quarters).project);
    const seen = sum(spots.map((spot) => Math.max(...eye.look(spot).chances.slice(1)) ** 2));
    spots = spots.map(({ x, y, side }) => ({ x: y, y: size - x, side }));
    return seen;
  });
  return best(range(4), (quarters) => digits[quarters] + (quarters === 0 ? 0.7 : 0)) as number;
}

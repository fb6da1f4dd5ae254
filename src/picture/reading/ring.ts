// The clues stand at any distance from the grid, bare or in tiles and arrows, and a title may stand behind them.
// Every row and column is searched outwards; the clues of a side are then the digits that agree on a distance.
import { SIDES, type Side } from '../../data/puzzle.ts';
import { best, isNear, median, range, sum } from '../numbers.ts';
import { withInkedBlanksDoubted } from './cells.ts';
import { blankAt, digitOf, type Eye, type Glyph } from './glyph.ts';

export type Ring = Record<Side, Glyph[]>;

interface Sighting {
  side: Side;
  index: number;
  glyph: Glyph;
  /** From the grid's edge, in cells. */
  distance: number;
  /** From the middle of its row or column. */
  drift: number;
}

/** The middles of the windows, in their own widths from the grid. */
const DISTANCES = [0.47, 0.89, 1.31, 1.73];
const SAME_DISTANCE = 0.17;

const isUpright = (side: Side): boolean => side === 'left' || side === 'right';
const isBefore = (side: Side): boolean => side === 'left' || side === 'top';

function pointAt(size: number, side: Side, along: number, distance: number): { x: number; y: number } {
  const out = isBefore(side) ? -distance : size + distance;
  return isUpright(side) ? { x: out, y: along } : { x: along, y: out };
}

function sightingsAt(eye: Eye, size: number, side: Side, index: number, window: number): Sighting[] {
  const sightings: Sighting[] = [];
  const width = window * (isUpright(side) ? eye.narrowing : 1);
  for (const distance of DISTANCES.map((widths) => widths * width)) {
    if (sightings.some((sighting) => Math.abs(sighting.distance - distance) < 0.58 * width)) continue;
    const wide = eye.look({ ...pointAt(size, side, index + 0.5, distance), side: window });
    if (wide.chances[0] > 0.8) continue;
    const glyph = eye.confirm(wide);
    const [out, along] = isUpright(side) ? [glyph.x, glyph.y] : [glyph.y, glyph.x];
    const found = {
      side,
      index,
      glyph,
      distance: isBefore(side) ? -out : out - size,
      drift: along - index - 0.5,
    };
    if (digitOf(glyph) > 0 && Math.abs(found.drift) < 0.33 && found.distance > 0.13 * width)
      sightings.push(found);
  }
  return sightings;
}

/** A digit too large to be a clue counts for little. */
function weightOf(sightings: readonly Sighting[], size: number): number {
  return sum(
    sightings.map(({ glyph, distance }) => (0.1 + sum(glyph.chances.slice(1, size + 1))) / (1 + distance)),
  );
}

/** The weightiest group of sightings that are like one of them. */
function agreeing(sightings: readonly Sighting[], size: number, tolerance: number): Sighting[] {
  const groups = sightings.map((one) =>
    sightings.filter(
      ({ distance, glyph }) =>
        Math.abs(distance - one.distance) < tolerance && isNear(glyph.height, one.glyph.height, 1.35),
    ),
  );
  return best(groups, (group) => weightOf(group, size)) ?? [];
}

export function blankRing(size: number): Ring {
  const blanks = (side: Side): Glyph[] =>
    range(size).map((index) => blankAt(pointAt(size, side, index + 0.5, 0.5)));
  return { top: blanks('top'), bottom: blanks('bottom'), left: blanks('left'), right: blanks('right') };
}

/** `window` is the side of the wide looks, in cells. */
export function readRing(eye: Eye, size: number, window: number): Ring {
  const sightings = SIDES.flatMap((side) =>
    range(size).flatMap((index) => sightingsAt(eye, size, side, index, window)),
  );
  const most = agreeing(sightings, size, 0.3);
  const ring = blankRing(size);
  if (most.length === 0) return ring;
  const height = median(most.map(({ glyph }) => glyph.height));
  const usualDistance = median(most.map(({ distance }) => distance));
  for (const side of SIDES) {
    const own = sightings.filter(
      (sighting) => sighting.side === side && isNear(sighting.glyph.height, height, 1.4),
    );
    const usual = own.filter(({ distance }) => Math.abs(distance - usualDistance) < 0.55);
    const group = agreeing(usual.length > 0 || own.length < 2 ? usual : own, size, SAME_DISTANCE);
    const distance = median(group.map((sighting) => sighting.distance)) ?? usualDistance;
    const drift = median(group.map((sighting) => sighting.drift)) ?? 0;
    ring[side] = range(size).map((index) => {
      const seen = group.find((sighting) => sighting.index === index);
      if (seen) return seen.glyph;
      const glyph = eye.lookClosely({ ...pointAt(size, side, index + 0.5 + drift, distance), height });
      return isNear(glyph.height, height, 1.4) ? glyph : { ...glyph, chances: blankAt(glyph).chances };
    });
  }
  const doubted = withInkedBlanksDoubted(SIDES.flatMap((side) => ring[side]));
  for (const side of SIDES) ring[side] = doubted.splice(0, size);
  return ring;
}

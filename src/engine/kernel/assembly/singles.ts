// Naked and hidden singles in one house, for all its cells and ranks at once.
import { decidedLanes, houseAddress, laneBits, MAX_SIZE, parks, rankCount, size } from './board';

export const CONTRADICTION: i32 = -1;
/** The house's masks after `findSingles`. */
export const THINNED: usize = memory.data(32, 16);

// Three rounds of pairing lanes with partners leave the result for the whole vector in every lane.
function swapHalves(lanes: v128): v128 {
  return i32x4.shuffle(lanes, lanes, 2, 3, 0, 1);
}

function swapQuarters(lanes: v128): v128 {
  return i32x4.shuffle(lanes, lanes, 1, 0, 3, 2);
}

function swapEighths(lanes: v128): v128 {
  return i16x8.shuffle(lanes, lanes, 1, 0, 3, 2, 5, 4, 7, 6);
}

/** Open cells lose the `taken` ranks, and a cell that has a `needed` rank keeps only that. */
function thin(masks: v128, isDecided: v128, taken: v128, needed: v128): v128 {
  const free = v128.andnot(masks, v128.andnot(taken, isDecided));
  const forced = v128.and(free, needed);
  return v128.or(forced, v128.and(free, i16x8.eq(forced, i16x8.splat(0))));
}

/** Returns a bit for each position that loses candidates, or `CONTRADICTION`. */
export function findSingles(house: i32): i32 {
  const low = v128.load(houseAddress(house));
  const high = v128.load(houseAddress(house), 16);
  const lowDecided = decidedLanes(low);
  const highDecided = decidedLanes(high);

  let once = v128.or(low, high);
  let twice = v128.and(low, high);
  twice = v128.or(v128.or(twice, swapHalves(twice)), v128.and(once, swapHalves(once)));
  once = v128.or(once, swapHalves(once));
  twice = v128.or(v128.or(twice, swapQuarters(twice)), v128.and(once, swapQuarters(once)));
  once = v128.or(once, swapQuarters(once));
  twice = v128.or(v128.or(twice, swapEighths(twice)), v128.and(once, swapEighths(once)));
  once = v128.or(once, swapEighths(once));
  let needed = v128.andnot(once, twice);

  let taken = v128.or(v128.and(low, lowDecided), v128.and(high, highDecided));
  taken = v128.or(taken, swapHalves(taken));
  taken = v128.or(taken, swapQuarters(taken));
  taken = v128.or(taken, swapEighths(taken));

  // Each decided cell must account for a taken rank of its own; a repeat or an empty cell does not.
  let decidedCount = popcnt(laneBits(lowDecided, highDecided)) - (MAX_SIZE - size);
  if (parks > 0) {
    const park = i16x8.splat(1);
    const sure = popcnt(laneBits(i16x8.eq(low, park), i16x8.eq(high, park)));
    const possible = popcnt(laneBits(i16x8.shl(low, 15), i16x8.shl(high, 15)));
    if ((sure > parks) | (possible < parks)) return CONTRADICTION;
    taken = v128.bitselect(i16x8.splat(<i16>(sure === parks)), taken, park);
    needed = v128.bitselect(i16x8.splat(<i16>(possible === parks)), needed, park);
    decidedCount += <i32>(sure === parks) - sure;
  }
  const isMissingRank = <i32>i16x8.extract_lane_u(once, 0) !== (1 << rankCount) - 1;
  if (isMissingRank | (popcnt(<i32>i16x8.extract_lane_u(taken, 0)) !== decidedCount)) return CONTRADICTION;

  const newLow = inline.always(thin(low, lowDecided, taken, needed));
  const newHigh = inline.always(thin(high, highDecided, taken, needed));
  v128.store(THINNED, newLow);
  v128.store(THINNED, newHigh, 16);
  return laneBits(i16x8.ne(low, newLow), i16x8.ne(high, newHigh));
}

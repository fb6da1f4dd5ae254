// The exact filter for a clued line: it keeps just the candidates that occur in some filling.
//
// The tallest building cuts a line in two, and each clue sees only its own part. So both ends are swept
// inwards on their own (sweep.ts). They meet wherever the tallest can stand and the two parts use
// complementary sets of heights. Complementing every set of a lane is reversing its bits.
import { parks, rankCount, size } from './board';
import {
  arrivals,
  LIVE,
  LOW_HEIGHTS,
  MASKS,
  meetingAddress,
  SIDE_BYTES,
  sweepBack,
  sweepForward,
} from './sweep';

// `sweepBack` may read one vector past the last state.
const FRONT: usize = memory.data(SIDE_BYTES + 16, 64);
const BACK: usize = memory.data(SIDE_BYTES + 16, 64);

function reverseBits(bits: v128): v128 {
  const reversedNibbles = i8x16(0, 8, 4, 12, 2, 10, 6, 14, 1, 9, 5, 13, 3, 11, 7, 15);
  const nibble = i8x16.splat(15);
  const low = i8x16.swizzle(reversedNibbles, v128.and(bits, nibble));
  const high = i8x16.swizzle(reversedNibbles, v128.and(i16x8.shr_u(bits, 4), nibble));
  const bytes = v128.or(i16x8.shl(low, 4), high);
  return i8x16.shuffle(bytes, bytes, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0);
}

/** Records, for both sides, the sets that can flank the tallest at `position`. False if there are none. */
function meet(position: i32, front: i32, back: i32, heightCount: i32, blockCount: i32): bool {
  const fromBack = size - 1 - position;
  const frontLive = load<u64>(FRONT + (position << 3), LIVE);
  const backLive = load<u64>(BACK + (fromBack << 3), LIVE);
  const unusedBits = 64 - (1 << min(heightCount, LOW_HEIGHTS));
  let met = i64x2.splat(0);
  for (let block = 0; block < blockCount; block++) {
    const other = blockCount - 1 - block;
    const areLive = -((frontLive >> block) & (backLive >> other) & 1);
    const before = inline.always(arrivals(FRONT, front, position, block, blockCount)) & areLive;
    const after = inline.always(arrivals(BACK, back, fromBack, other, blockCount));
    const sets = i64x2(before, after);
    const fitting = v128.and(sets, i64x2.shr_u(reverseBits(sets), unusedBits));
    v128.store64_lane(meetingAddress(FRONT, position, block, blockCount), fitting, 0);
    v128.store64_lane(meetingAddress(BACK, fromBack, other, blockCount), fitting, 1);
    met = v128.or(met, fitting);
  }
  return v128.any_true(met);
}

/** Writes the supported candidates of the masks at `line` to `result`. False if the line has no filling. */
export function filterLine(line: usize, front: i32, back: i32, result: usize): bool {
  const last = size - 1;
  const tallest = rankCount - 1;
  const heightCount = tallest - <i32>(parks > 0);
  const blockCount = 1 << max(heightCount - LOW_HEIGHTS, 0);
  let places = 0;
  for (let position = 0; position <= last; position++) {
    const mask = <i32>load<u16>(line + (position << 1));
    places |= (mask >> tallest) << position;
    store<u16>(FRONT + (position << 1), mask & ~(1 << tallest), MASKS);
    store<u16>(BACK + ((last - position) << 1), mask & ~(1 << tallest), MASKS);
  }
  // The tallest needs room for the other buildings that each clue sees.
  places &= (-1 << max(front - 1, 0)) & ((2 << (last - max(back - 1, 0))) - 1);
  if (places === 0) return false;
  places &= (2 << sweepForward(FRONT, front, 31 - clz(places), blockCount)) - 1;
  if (places === 0) return false;
  places &= -1 << (last - sweepForward(BACK, back, last - ctz(places), blockCount));

  let frontStops = 0;
  let backStops = 0;
  for (; places !== 0; places &= places - 1) {
    const position = ctz(places);
    const isMet = <i32>meet(position, front, back, heightCount, blockCount);
    frontStops |= isMet << position;
    backStops |= isMet << (last - position);
  }
  if (frontStops === 0) return false;

  const frontDepth = 31 - clz(frontStops);
  const backDepth = 31 - clz(backStops);
  sweepBack(FRONT, front, frontDepth, frontStops, blockCount);
  sweepBack(BACK, back, backDepth, backStops, blockCount);
  for (let position = 0; position <= last; position++) {
    const before = <i32>load<u16>(FRONT + (position << 1), MASKS) & -(<i32>(position < frontDepth));
    const after =
      <i32>load<u16>(BACK + ((last - position) << 1), MASKS) & -(<i32>(last - position < backDepth));
    store<u16>(result + (position << 1), before | after | (((frontStops >> position) & 1) << tallest));
  }
  return true;
}

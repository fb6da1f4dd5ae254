// One side of the line filter: every way to fill a line from one end up to its tallest building.
//
// After i cells, a state is the set S of heights used and the number of them that are seen. The states are
// not visited one by one. They are bits, and one shift moves 128 of them:
//
//   - The six lowest heights of S choose a bit of a 64-bit lane. Adding height h to all the sets that lack
//     it is a mask and a shift by 2^h. It is seen in the sets below bit 2^h, whose heights are all lower.
//   - The other heights of S choose a block. The search places tall heights first, so few blocks are live.
//   - The number seen chooses the lane, two to a vector. The first building is always seen, and leaving it
//     out of the count lets one vector serve clues up to 3.
//
// A park moves a state to the next layer unchanged. Heights count from 0 here, and exclude the tallest.
import { parks } from './board';

export const LOW_HEIGHTS: i32 = 6;
const MAX_LINE: i32 = 13;
const MAX_BLOCKS: i32 = 64;
const MAX_VECTORS: i32 = 6;

// The fields of a side, as offsets from its address.
/** Per position from this end, a u16 of candidates. `sweepBack` replaces them by those that are supported. */
export const MASKS: usize = 0;
/** Per layer, a u64 with a bit for each block that holds a state. */
export const LIVE: usize = 32;
/** Per layer and block, a u64: the sets after which the tallest can stand, given both sides. */
const MEETINGS: usize = 160;
/** Per layer, block and pair of counts, a vector of states. */
const STATES: usize = MEETINGS + MAX_LINE * MAX_BLOCKS * 8;
export const SIDE_BYTES: i32 = <i32>STATES + MAX_LINE * MAX_BLOCKS * MAX_VECTORS * 16;

// For each set of low candidates, six vectors: per height, the sets to which it can be added and is...
const MOVES_BYTES: i32 = 64 * LOW_HEIGHTS * 16;
/** ...hidden or not counted, */
const HIDDEN_MOVES: usize = memory.data(MOVES_BYTES, 16);
/** ...seen, */
const SEEN_MOVES: usize = memory.data(MOVES_BYTES, 16);
/** ...either. */
const ALL_MOVES: usize = memory.data(MOVES_BYTES, 16);

export function prepareMoves(): void {
  for (let height = 0; height < LOW_HEIGHTS; height++) {
    let lacking: u64 = 0;
    for (let set = 0; set < 64; set++) if (((set >> height) & 1) === 0) lacking |= (<u64>1) << set;
    const lower = ((<u64>1) << (1 << height)) - 2;
    for (let candidates = 0; candidates < 64; candidates++) {
      if (((candidates >> height) & 1) === 0) continue;
      const at = (candidates * LOW_HEIGHTS + height) << 4;
      v128.store(at, i64x2.splat(lacking & ~lower), HIDDEN_MOVES);
      v128.store(at, i64x2.splat(lower), SEEN_MOVES);
      v128.store(at, i64x2.splat(lacking), ALL_MOVES);
    }
  }
}

function vectorsFor(clue: i32): i32 {
  return max(clue >> 1, 1);
}

function addLowHeights(states: v128, moves: usize): v128 {
  const a = i64x2.shl(v128.and(states, v128.load(moves, 0)), 1);
  const b = i64x2.shl(v128.and(states, v128.load(moves, 16)), 2);
  const c = i64x2.shl(v128.and(states, v128.load(moves, 32)), 4);
  const d = i64x2.shl(v128.and(states, v128.load(moves, 48)), 8);
  const e = i64x2.shl(v128.and(states, v128.load(moves, 64)), 16);
  const f = i64x2.shl(v128.and(states, v128.load(moves, 80)), 32);
  return v128.or(v128.or(v128.or(a, b), v128.or(c, d)), v128.or(e, f));
}

/** The upper lane of `below` and the lower lane of `above`: the counts in between the two vectors. */
function straddle(below: v128, above: v128): v128 {
  return i64x2.shuffle(below, above, 1, 2);
}

/** The states of a block in which a high height would be seen and counted. */
function seenStates(clue: i32, block: i32, heightBit: i32): v128 {
  return i64x2.splat(select<i64>(-1 - <i64>(block === 0), 0, (clue > 0) & (heightBit > block)));
}

function liveBlocks(side: usize, layer: i32): u64 {
  return load<u64>(side + (layer << 3), LIVE);
}

/** Fills layers 0 to `depth` with the states that can be reached. Returns the last layer that has any. */
export function sweepForward(side: usize, clue: i32, depth: i32, blockCount: i32): i32 {
  const blockBytes = vectorsFor(clue) << 4;
  const layerBytes = blockCount * blockBytes;
  const parkBit = <i32>(parks > 0);
  const none = i64x2.splat(0);
  let layer = side + STATES;
  for (let at = 0; at < blockBytes; at += 16) v128.store(layer + at, none);
  store<u64>(layer, 1);
  let live: u64 = 1;
  store<u64>(side, live, LIVE);
  for (let position = 0; position < depth; position++, layer += layerBytes) {
    const mask = <i32>load<u16>(side + (position << 1), MASKS);
    const moves = ((mask >> parkBit) & 63) * LOW_HEIGHTS * 16;
    const highHeights = (mask >> (parkBit + LOW_HEIGHTS)) & (blockCount - 1);
    const stays = i64x2.splat(-(<i64>(mask & parkBit)));
    const next = layer + layerBytes;
    for (let at = 0; at < layerBytes; at += 16) v128.store(next + at, none);
    let nextLive: u64 = 0;
    for (; live !== 0; live &= live - 1) {
      const block = <i32>ctz(live);
      const from = layer + block * blockBytes;
      const to = from + layerBytes;
      let reached = none;
      let carry = none;
      for (let at = 0; at < blockBytes; at += 16) {
        const states = v128.load(from + at);
        let moved = v128.and(states, stays);
        if ((block === 0) & (clue > 0)) {
          const seen = inline.always(addLowHeights(states, SEEN_MOVES + moves));
          const hidden = inline.always(addLowHeights(states, HIDDEN_MOVES + moves));
          moved = v128.or(v128.or(moved, hidden), straddle(carry, seen));
          carry = seen;
        } else {
          moved = v128.or(moved, inline.always(addLowHeights(states, ALL_MOVES + moves)));
        }
        v128.store(to + at, v128.or(v128.load(to + at), moved));
        reached = v128.or(reached, moved);
      }
      nextLive |= (<u64>v128.any_true(reached)) << block;
      for (let rest = highHeights & ~block; rest !== 0; rest &= rest - 1) {
        const heightBit = rest & -rest;
        const target = to + heightBit * blockBytes;
        const counted = inline.always(seenStates(clue, block, heightBit));
        carry = none;
        for (let at = 0; at < blockBytes; at += 16) {
          const states = v128.load(from + at);
          const seen = v128.and(states, counted);
          const moved = v128.or(v128.xor(states, seen), straddle(carry, seen));
          v128.store(target + at, v128.or(v128.load(target + at), moved));
          carry = seen;
        }
        nextLive |= (<u64>1) << (block | heightBit);
      }
    }
    if (nextLive === 0) return position;
    live = nextLive;
    store<u64>(side + (position << 3), live, LIVE + 8);
  }
  return depth;
}

/** The offset, within a block, of the lane whose count the tallest would bring up to the clue. */
function goalLane(clue: i32): i32 {
  return max(clue - 2, 0) << 3;
}

/** The sets of a live block that meet the clue if the tallest comes next. */
export function arrivals(side: usize, clue: i32, layer: i32, block: i32, blockCount: i32): u64 {
  const sets = load<u64>(
    side + (((layer * blockCount + block) * vectorsFor(clue)) << 4) + goalLane(clue),
    STATES,
  );
  const emptySet = <u64>(block === 0);
  return sets & select<u64>(-1, select<u64>(emptySet, ~emptySet, clue === 1), clue === 0);
}

export function meetingAddress(side: usize, layer: i32, block: i32, blockCount: i32): usize {
  return side + MEETINGS + ((layer * blockCount + block) << 3);
}

/** The states from which adding one low height leads into `hidden`, or into `seen` where it is counted. */
function lowOrigins(hidden: v128, seen: v128, moves: usize, height: i32): v128 {
  const viaHidden = v128.and(
    i64x2.shr_u(hidden, 1 << height),
    v128.load(moves + (height << 4), HIDDEN_MOVES),
  );
  const viaSeen = v128.and(i64x2.shr_u(seen, 1 << height), v128.load(moves + (height << 4), SEEN_MOVES));
  return v128.or(viaHidden, viaSeen);
}

/** Bit i tells whether the i-th vector has any bit set. Narrowing saturates, so it never makes a lane 0. */
function nonEmpty(a: v128, b: v128, c: v128, d: v128, e: v128, f: v128): i32 {
  const none = i32x4.splat(0);
  const ab = i16x8.narrow_i32x4_s(a, b);
  const cd = i16x8.narrow_i32x4_s(c, d);
  const ef = i16x8.narrow_i32x4_s(e, f);
  const lanes = i16x8.narrow_i32x4_s(i8x16.narrow_i16x8_s(ab, cd), i8x16.narrow_i16x8_s(ef, none));
  return i16x8.bitmask(i16x8.ne(lanes, none));
}

/**
 * Thins layers `depth` down to 0 to the states that lead to a meeting, and replaces the first `depth`
 * masks by the candidates that those states use. `stops` has a bit for each layer that has a meeting.
 */
export function sweepBack(side: usize, clue: i32, depth: i32, stops: i32, blockCount: i32): void {
  const blockBytes = vectorsFor(clue) << 4;
  const layerBytes = blockCount * blockBytes;
  const parkBit = <i32>(parks > 0);
  const none = i64x2.splat(0);
  let layer = side + STATES + depth * layerBytes;
  for (let at = 0; at < layerBytes; at += 16) v128.store(layer + at, none);
  for (let position = depth - 1; position >= 0; position--) {
    if ((stops >> (position + 1)) & 1) {
      for (let block = 0; block < blockCount; block++) {
        const lane = layer + block * blockBytes + goalLane(clue);
        store<u64>(lane, load<u64>(lane) | load<u64>(meetingAddress(side, position + 1, block, blockCount)));
      }
    }
    layer -= layerBytes;
    const mask = <i32>load<u16>(side + (position << 1), MASKS);
    const moves = ((mask >> parkBit) & 63) * LOW_HEIGHTS * 16;
    const highHeights = (mask >> (parkBit + LOW_HEIGHTS)) & (blockCount - 1);
    const stays = i64x2.splat(-(<i64>(mask & parkBit)));
    let lowSupported = 0;
    let highSupported = 0;
    let parkSupported = 0;
    for (let live = liveBlocks(side, position); live !== 0; live &= live - 1) {
      const block = <i32>ctz(live);
      const from = layer + block * blockBytes;
      for (let at = 0; at < blockBytes; at += 16) {
        const states = v128.load(from + at);
        const to = from + at + layerBytes;
        const hasAbove = i64x2.splat(-(<i64>(at + 16 < blockBytes)));
        const hidden = v128.load(to);
        const seen =
          (block === 0) & (clue > 0) ? straddle(hidden, v128.and(v128.load(to, 16), hasAbove)) : hidden;
        const a = v128.and(states, inline.always(lowOrigins(hidden, seen, moves, 0)));
        const b = v128.and(states, inline.always(lowOrigins(hidden, seen, moves, 1)));
        const c = v128.and(states, inline.always(lowOrigins(hidden, seen, moves, 2)));
        const d = v128.and(states, inline.always(lowOrigins(hidden, seen, moves, 3)));
        const e = v128.and(states, inline.always(lowOrigins(hidden, seen, moves, 4)));
        const f = v128.and(states, inline.always(lowOrigins(hidden, seen, moves, 5)));
        lowSupported |= inline.always(nonEmpty(a, b, c, d, e, f));
        let kept = v128.and(v128.and(states, stays), hidden);
        parkSupported |= <i32>v128.any_true(kept);
        kept = v128.or(v128.or(v128.or(kept, a), v128.or(b, c)), v128.or(v128.or(d, e), f));
        for (let rest = highHeights & ~block; rest !== 0; rest &= rest - 1) {
          const heightBit = rest & -rest;
          const target = to + heightBit * blockBytes;
          const same = v128.load(target);
          const higher = straddle(same, v128.and(v128.load(target, 16), hasAbove));
          const counted = inline.always(seenStates(clue, block, heightBit));
          const origins = v128.and(states, v128.bitselect(higher, same, counted));
          highSupported |= heightBit & -(<i32>v128.any_true(origins));
          kept = v128.or(kept, origins);
        }
        v128.store(from + at, kept);
      }
    }
    const supported = ((lowSupported | (highSupported << LOW_HEIGHTS)) << parkBit) | parkSupported;
    store<u16>(side + (position << 1), supported, MASKS);
  }
}

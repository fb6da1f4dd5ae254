// Follows the clues while heights are placed tallest first, in vectors with a byte for each clue.
//
// A clue's gap is the number of lots before the first building so far, and its need is what those lots must still
// add to it. A new building is the lowest yet, so it is seen only if it lands in the gap. A clue that can no
// longer be broken has neither gap nor need.
import { MAX_CLUES, MAX_SIZE, parks, rankCount, size, weightOf } from './board';

/** Three vectors from the host: each clue's value, or 0; its house; and 1 if it looks from the back. */
export const CLUES: usize = memory.data(3 * MAX_CLUES, 16);
const HOUSES: usize = CLUES + MAX_CLUES;
const FROM_BACK: usize = HOUSES + MAX_CLUES;

/** Per cell, a vector of its distances from the clues, which is 255 off their lines. */
const DISTANCES: usize = memory.data(64 * 16, 16);
/** Per clue and distance, a u64 with the cell there. */
const CELLS: usize = memory.data(MAX_CLUES * MAX_SIZE * 8, 16);
/** Per rank and gap, a u64 with a bit for each need that the lower ranks might meet. */
const REACH: usize = memory.data(MAX_SIZE * 16 * 8, 16);
/** Per end and gap, a byte of the lines that cross the gap. */
const CROSSING: usize = memory.data(16, 16);
/** The gaps and the needs, to be read one by one. */
const LANES: usize = memory.data(32, 16);

let isRow: v128 = i8x16.splat(0);
let ownLine: v128 = i8x16.splat(0);
/** A gap of this many lots adds the same to its clue however it is filled. */
let settledGap: v128 = i8x16.splat(0);

function reachAddress(rank: i32, gap: i32): usize {
  return REACH + (((rank << 4) + gap) << 3);
}

/** It is exact once only rank 0 is left, and may allow too much before. */
function prepareReach(): void {
  for (let gap = 0; gap <= size; gap++) {
    const lowest: u64 = gap === 0 ? 1 : (<u64>(gap <= max(parks, 1))) << weightOf(0);
    store<u64>(reachAddress(1, gap), lowest);
  }
  for (let rank = 2; rank < rankCount; rank++) {
    let inFront: u64 = 0;
    for (let gap = 0; gap <= size; gap++) {
      const without = load<u64>(reachAddress(rank - 1, gap));
      store<u64>(reachAddress(rank, gap), without | (inFront << weightOf(rank - 1)));
      inFront |= without;
    }
  }
}

export function loadClues(): void {
  memory.fill(DISTANCES, 255, 64 * 16);
  for (let clue = 0; clue < MAX_CLUES; clue++) {
    const house = <i32>load<u8>(HOUSES + clue);
    const line = house % size;
    store<u8>(LANES + clue, (<i32>1) << line);
    for (let distance = 0; distance < size; distance++) {
      const along = load<u8>(FROM_BACK + clue) ? size - 1 - distance : distance;
      const cell = house < size ? (line << 3) + along : (along << 3) + line;
      store<u8>((cell << 4) + clue, distance, DISTANCES);
      store<u64>((clue * MAX_SIZE + distance) << 3, (<u64>1) << cell, CELLS);
    }
  }
  ownLine = v128.load(LANES);
  isRow = i8x16.lt_u(v128.load(HOUSES), i8x16.splat(<i8>size));
  for (let gap = 0; gap < size; gap++) {
    const first = (1 << gap) - 1;
    store<u8>(gap, first, CROSSING);
    store<u8>(gap, first << (size - gap), CROSSING + 8);
  }
  settledGap = i8x16.splat(<i8>(weightOf(0) === weightOf(rankCount - 1)));
  prepareReach();
}

function nonZero(lanes: v128): v128 {
  return i8x16.ne(lanes, i8x16.splat(0));
}

export function firstNeeds(): v128 {
  return v128.load(CLUES);
}

export function firstGaps(): v128 {
  return v128.and(i8x16.splat(<i8>size), nonZero(firstNeeds()));
}

export function distancesOf(cell: i32): v128 {
  return v128.load(cell << 4, DISTANCES);
}

/** All ones for the clues that these gaps leave open. */
export function openClues(gaps: v128): v128 {
  return i8x16.gt_u(gaps, settledGap);
}

/** The cells where a building of this rank would put some clue out of reach. */
export function barredCells(rank: i32, gaps: v128, needs: v128): u64 {
  v128.store(LANES, gaps);
  v128.store(LANES, needs, 16);
  let barred: u64 = 0;
  for (let open = i8x16.bitmask(nonZero(gaps)); open !== 0; open &= open - 1) {
    const clue = ctz(open);
    const gap = <i32>load<u8>(clue, LANES);
    const need = (<u64>1) << load<u8>(clue, LANES + 16);
    const cells = CELLS + ((clue * MAX_SIZE) << 3);
    for (let distance = 0; distance < gap; distance++) {
      const isInReach = (load<u64>(reachAddress(rank, distance)) & (need >> weightOf(rank))) !== 0;
      barred |= select<u64>(0, load<u64>(cells + (distance << 3)), isInReach);
    }
    if (load<u64>(reachAddress(rank, gap)) & need) continue;
    for (let distance = gap; distance < size; distance++) barred |= load<u64>(cells + (distance << 3));
  }
  return barred;
}

/** The rows, and above them the columns, that have an open clue or cross its gap. */
export function linesInSight(gaps: v128): i32 {
  const own = v128.and(ownLine, nonZero(gaps));
  const crossing = i8x16.swizzle(v128.load(CROSSING), v128.or(gaps, i16x8.shl(v128.load(FROM_BACK), 3)));
  const rows = v128.bitselect(own, crossing, isRow);
  const columns = v128.bitselect(crossing, own, isRow);
  let pairs = v128.or(
    i8x16.shuffle(rows, columns, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23),
    i8x16.shuffle(rows, columns, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31),
  );
  pairs = v128.or(pairs, i32x4.shuffle(pairs, pairs, 2, 3, 0, 1));
  pairs = v128.or(pairs, i32x4.shuffle(pairs, pairs, 1, 0, 3, 2));
  const word = i32x4.extract_lane(pairs, 0);
  return (word | (word >>> 16)) & 0xffff;
}

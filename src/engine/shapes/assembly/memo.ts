// The counts of the positions met so far. The table doubles as it fills, up to a limit, and then forgets.
//
// An entry is the clues' state (a vector), the shape (u64) and the count (u64). A bucket is one cache line of two
// entries: the first keeps whichever took more work, and the second takes the rest.
import { tableIndex } from '../../kernel/assembly/hash';

const FIRST_BITS: i32 = 8;
/** 64 MB. */
const MOST_BITS: i32 = 20;
const PAGE_BITS: i32 = 16;
export const UNKNOWN: u64 = u64.MAX_VALUE;

let buckets: usize = 0;
let bits: i32 = 0;
let stored: i32 = 0;

/** False if the platform has no room for a table of `2 ** wanted` buckets. */
function makeRoom(wanted: i32): bool {
  const missing = <i32>((buckets + (64 << wanted)) >> PAGE_BITS) + 1 - memory.size();
  return missing <= 0 || memory.grow(missing) >= 0;
}

export function clearMemo(): void {
  buckets = (__heap_base + 63) & ~63;
  bits = FIRST_BITS;
  stored = 0;
  makeRoom(bits);
  memory.fill(buckets, 0, 64 << bits);
}

function bucketOf(shape: u64, clues: v128): usize {
  const folded = i64x2.extract_lane(clues, 0) ^ rotl(i64x2.extract_lane(clues, 1), 29);
  return buckets + (tableIndex(shape ^ (shape >> 29), folded, bits) << 6);
}

function holds(entry: usize, shape: u64, clues: v128): bool {
  return (load<u64>(entry, 16) === shape) & !v128.any_true(v128.xor(clues, v128.load(entry)));
}

export function recall(shape: u64, clues: v128): u64 {
  const bucket = inline.always(bucketOf(shape, clues));
  const entry = bucket + ((<usize>!inline.always(holds(bucket, shape, clues))) << 5);
  return inline.always(holds(entry, shape, clues)) ? load<u64>(entry, 24) : UNKNOWN;
}

function insert(shape: u64, clues: v128, count: u64): void {
  let entry = bucketOf(shape, clues);
  if (popcnt(shape) < popcnt(load<u64>(entry, 16))) {
    entry += 32;
  } else if (load<u64>(entry, 16) !== 0) {
    v128.store(entry, v128.load(entry), 32);
    v128.store(entry, v128.load(entry, 16), 48);
  }
  v128.store(entry, clues);
  store<u64>(entry, shape, 16);
  store<u64>(entry, count, 24);
}

/** Bucket i splits into 2i and 2i + 1, so going downwards overwrites only what has been moved. */
function double(): void {
  for (let index = (1 << bits++) - 1; index >= 0; index--) {
    const bucket = buckets + (index << 6);
    const firstClues = v128.load(bucket);
    const first = v128.load(bucket, 16);
    const secondClues = v128.load(bucket, 32);
    const second = v128.load(bucket, 48);
    for (let at = 0; at < 128; at += 16) v128.store(buckets + (index << 7) + at, i64x2.splat(0));
    reinsert(second, secondClues);
    reinsert(first, firstClues);
  }
}

function reinsert(shapeAndCount: v128, clues: v128): void {
  const shape = i64x2.extract_lane(shapeAndCount, 0);
  if (shape !== 0) insert(shape, clues, i64x2.extract_lane(shapeAndCount, 1));
}

export function remember(shape: u64, clues: v128, count: u64): void {
  if (bits < MOST_BITS && ++stored === 1 << (bits - 1) && makeRoom(bits + 1)) double();
  insert(shape, clues, count);
}

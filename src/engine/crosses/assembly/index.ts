// The inner loops of counting by crosses: see ../layouts.ts, which lays out the memory.

/** Per direction, seven u32: the bytes in a set, and for each of three tables its address and its stride. */
export const DIRECTIONS: usize = memory.data(2 * 28, 16);
/** The host may use the memory from here on. */
export const FREE: usize = __heap_base;

/** Packs the first `length` bytes, each below 8, as `keyOf` in ../maps.ts does. */
function keyOf(ranks: u64, length: i32): usize {
  const pairs = (ranks | (ranks >> 5)) & (((<u64>0x003f003f) << 32) | 0x003f003f);
  const fours = (pairs | (pairs >> 10)) & (((<u64>0x00000fff) << 32) | 0x00000fff);
  return <usize>(fours | (fours >> 20)) & ((1 << (3 * length)) - 1);
}

/** Writes to `set` a bit for each filling that `map` turns into one whose key is marked in `isFilling`. */
export function markAdmitted(
  set: usize,
  map: usize,
  fillings: usize,
  count: i32,
  isFilling: usize,
  keyLength: i32,
): void {
  const images = v128.load64_zero(map);
  let word: u32 = 0;
  for (let at = count - 1; at >= 0; at--) {
    const ranks = i64x2.extract_lane(i8x16.swizzle(images, v128.load64_zero(fillings + (at << 3))), 0);
    word = (word << 1) | load<u8>(isFilling + inline.always(keyOf(ranks, keyLength)));
    if ((at & 31) === 0) store<u32>(set + (at >> 3), word);
  }
}

function setOf(table: usize, map: i32): usize {
  return load<u32>(table) + map * load<u32>(table, 4);
}

/** The number of members that the sets of three maps have in common. */
function common(direction: usize, first: i32, second: i32, third: i32): u64 {
  const a = setOf(direction + 4, first);
  const b = setOf(direction + 12, second);
  const c = setOf(direction + 20, third);
  let members: u64 = 0;
  for (let at: usize = 0, end = load<usize>(direction); at < end; at += 16) {
    members += popcnt(load<u64>(a + at) & load<u64>(b + at) & load<u64>(c + at));
    members += popcnt(load<u64>(a + at, 8) & load<u64>(b + at, 8) & load<u64>(c + at, 8));
  }
  return members;
}

function moved(step: usize, map: i32): i32 {
  return load<u16>(step + (map << 1));
}

/** `walk` has the address of a table for each step, which gives the map that each map becomes. */
export function sumOverWalk(walk: usize, steps: i32, a: i32, b: i32, c: i32, d: i32, e: i32, f: i32): u64 {
  let sum: u64 = 0;
  for (let at = 0; at < steps; at++) {
    sum += inline.always(common(DIRECTIONS, a, b, c)) * inline.always(common(DIRECTIONS + 28, d, e, f));
    const step = load<usize>(walk + (at << 2));
    a = moved(step, a);
    b = moved(step, b);
    c = moved(step, c);
    d = moved(step, d);
    e = moved(step, e);
    f = moved(step, f);
  }
  return sum;
}

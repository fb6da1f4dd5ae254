// The board in memory.
//
// Each house has its own copy of its cells' candidates: sixteen 16-bit masks, which are two vectors. Lanes
// past the size stay 0. A house is then examined without gathering, and a change is copied to the cell's
// other houses through the table of links.

export const MAX_SIZE: i32 = 16;
export const MAX_HOUSES: i32 = 3 * MAX_SIZE + 2;
export const MAX_CELLS: i32 = MAX_SIZE * MAX_SIZE;
export const HOUSE_BYTES: i32 = 32;
/** A slot is one cell of one house: `house * 16 + position`. */
const MAX_SLOTS: i32 = MAX_HOUSES * MAX_SIZE;

/** Per cell in reading order, a u16 of candidates, as the host gives them. */
export const INPUT: usize = memory.data(MAX_CELLS * 2, 16);
/** Per slot, a u16 of candidates. Rows come first, so the first slots are the grid. */
export const CANDIDATES: usize = memory.data(MAX_HOUSES * HOUSE_BYTES, 64);
/** Per slot, a u16: the slot of the same cell in its next house. Following them leads round in a ring. */
export const LINKS: usize = memory.data(MAX_SLOTS * 2, 16);
/** Per slot, a u64 with a bit for each house of the cell. */
export const HOUSES_OF_SLOT: usize = memory.data(MAX_SLOTS * 8, 16);
/** Per house, two bytes: the front clue and the back clue. */
export const CLUES: usize = memory.data(MAX_HOUSES * 2, 16);

export let size: i32 = 0;
export let parks: i32 = 0;
export let rankCount: i32 = 0;
export let rowCount: i32 = 0;
export let houseCount: i32 = 0;

/** Takes the shape, and copies `INPUT` to every house. The links must be in place. */
export function loadBoard(newSize: i32, newParks: i32, newRowCount: i32, newHouseCount: i32): void {
  size = newSize;
  parks = newParks;
  rankCount = newParks > 0 ? newSize - newParks + 1 : newSize;
  rowCount = newRowCount;
  houseCount = newHouseCount;
  memory.fill(CANDIDATES, 0, houseCount * HOUSE_BYTES);
  for (let row = 0; row < rowCount; row++) {
    for (let col = 0; col < size; col++)
      writeCell((row << 4) + col, load<u16>((row * size + col) << 1, INPUT));
  }
}

export function writeCell(slot: i32, mask: i32): void {
  let linked = slot;
  do {
    store<u16>(linked << 1, mask, CANDIDATES);
    linked = load<u16>(linked << 1, LINKS);
  } while (linked !== slot);
}

export function houseAddress(house: i32): usize {
  return CANDIDATES + (house << 5);
}

export function candidatesAt(slot: i32): i32 {
  return load<u16>(slot << 1, CANDIDATES);
}

/** A bit for each of sixteen lanes that is all ones. */
export function laneBits(low: v128, high: v128): i32 {
  return i8x16.bitmask(i8x16.narrow_i16x8_s(low, high));
}

/** All ones in the lanes that hold at most one candidate. */
export function decidedLanes(masks: v128): v128 {
  return i16x8.eq(v128.and(masks, i16x8.sub(masks, i16x8.splat(1))), i16x8.splat(0));
}

export function copyVectors(to: usize, from: usize, bytes: i32): void {
  for (let at: usize = 0; at < <usize>bytes; at += 32) {
    v128.store(to + at, v128.load(from + at));
    v128.store(to + at, v128.load(from + at, 16), 16);
  }
}

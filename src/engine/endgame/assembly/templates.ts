// A template is one way to place all the copies of a height. This file lists them; endgame.ts combines them.
//
// The open cells are numbered, so that a set of them is a u64. A template is such a set, and a vector with
// a byte for each open line: the position of the height in that line.
import {
  candidatesAt,
  HOUSES_OF_SLOT,
  houseCount,
  MAX_HOUSES,
  MAX_SIZE,
  rowCount,
  size,
} from '../../kernel/assembly/board';
import { openLines } from '../../kernel/assembly/propagate';

export const MAX_OPEN_CELLS: i32 = 64;
export const MAX_OPEN_LINES: i32 = 16;
export const MAX_TEMPLATES: i32 = 4096;
/** A list entry is the template's cells, and then the address of its positions. */
export const ENTRY_BYTES: i32 = 16;

/** Per rank, the open cells that can hold it. */
const CELLS_OF_RANK: usize = memory.data(MAX_SIZE * 8, 16);
/** Per house, its open cells. */
const CELLS_OF_HOUSE: usize = memory.data(MAX_HOUSES * 8, 16);
/** Per open cell, the open cells that share a house with it. While cells are being numbered, its houses. */
const PEERS: usize = memory.data(MAX_OPEN_CELLS * 8, 16);
/** Per open cell, a vector of its positions in the open lines. */
const POSITIONS_OF_CELL: usize = memory.data(MAX_OPEN_CELLS * 16, 16);
/** Per rank, the same for the cells where it is decided. */
const DECIDED_POSITIONS: usize = memory.data(MAX_SIZE * 16, 16);
const POSITIONS: usize = memory.data(MAX_TEMPLATES * 16, 16);
/** For the rank being listed, the candidate cells of each house that lacks it; 0 ends the list. */
const DEMANDS: usize = memory.data((MAX_HOUSES + 1) * 8, 16);

export let openCells: u64 = 0;
let templateCount: i32 = 0;
let nextEntry: usize = 0;

export function cellsOfRank(rank: i32): u64 {
  return load<u64>(rank << 3, CELLS_OF_RANK);
}

function addCell(sets: usize, index: i32, cell: u64): void {
  store<u64>(sets + (index << 3), load<u64>(sets + (index << 3)) | cell);
}

function notePosition(positions: usize, house: i32, position: i32): void {
  const bit = (<u64>1) << house;
  if (openLines & bit) store<u8>(positions + <i32>popcnt(openLines & (bit - 1)), position);
}

export function numberOpenCells(): void {
  memory.fill(CELLS_OF_RANK, 0, MAX_SIZE * 8);
  memory.fill(CELLS_OF_HOUSE, 0, houseCount * 8);
  memory.fill(DECIDED_POSITIONS, 0, MAX_SIZE * 16);
  let count = 0;
  openCells = 0;
  for (let row = 0; row < rowCount; row++) {
    for (let col = 0; col < size; col++) {
      const slot = (row << 4) + col;
      const mask = candidatesAt(slot);
      let positions = DECIDED_POSITIONS + (ctz(mask) << 4);
      if ((mask & (mask - 1)) !== 0) {
        const cell = (<u64>1) << count;
        const houses = load<u64>(slot << 3, HOUSES_OF_SLOT);
        for (let rest = mask; rest !== 0; rest &= rest - 1) addCell(CELLS_OF_RANK, ctz(rest), cell);
        for (let rest = houses; rest !== 0; rest &= rest - 1) addCell(CELLS_OF_HOUSE, <i32>ctz(rest), cell);
        store<u64>(count << 3, houses, PEERS);
        positions = POSITIONS_OF_CELL + (count++ << 4);
        v128.store(positions, i8x16.splat(0));
        openCells |= cell;
      }
      notePosition(positions, row, col);
      notePosition(positions, size + col, row);
    }
  }
  for (let cell = 0; cell < count; cell++) {
    let peers: u64 = 0;
    for (let rest = load<u64>(cell << 3, PEERS); rest !== 0; rest &= rest - 1) {
      peers |= load<u64>((<i32>ctz(rest)) << 3, CELLS_OF_HOUSE);
    }
    store<u64>(cell << 3, peers, PEERS);
  }
  templateCount = 0;
}

/** Meets this demand and the later ones in every way that avoids the `blocked` cells. */
function extend(demand: usize, cells: u64, blocked: u64, positions: v128): void {
  let choices = load<u64>(demand);
  while ((choices & cells) !== 0) {
    demand += 8;
    choices = load<u64>(demand);
  }
  if (choices === 0) {
    if (templateCount < MAX_TEMPLATES) {
      const address = POSITIONS + (templateCount << 4);
      v128.store(address, positions);
      store<u64>(nextEntry, cells);
      store<usize>(nextEntry, address, 8);
      nextEntry += ENTRY_BYTES;
    }
    templateCount++;
    return;
  }
  if (templateCount > MAX_TEMPLATES) return;
  for (choices &= ~blocked; choices !== 0; choices &= choices - 1) {
    const cell = <i32>ctz(choices);
    const moved = v128.or(positions, v128.load(cell << 4, POSITIONS_OF_CELL));
    extend(demand + 8, cells | (choices & -choices), blocked | load<u64>(cell << 3, PEERS), moved);
  }
}

/** Writes the templates of a rank from `list` on. Returns the list's end, or 0 if there are too many. */
export function listTemplates(rank: i32, list: usize): usize {
  let demand = DEMANDS;
  for (let house = 0; house < houseCount; house++) {
    // A height that is once in every row, and never twice in a column, is once in every column.
    if (house >= size && house < 2 * size) continue;
    const cells = load<u64>(house << 3, CELLS_OF_HOUSE) & cellsOfRank(rank);
    store<u64>(demand, cells);
    demand += (<i32>(cells !== 0)) << 3;
  }
  store<u64>(demand, 0);
  nextEntry = list;
  extend(DEMANDS, 0, 0, v128.load(rank << 4, DECIDED_POSITIONS));
  return templateCount > MAX_TEMPLATES ? 0 : nextEntry;
}

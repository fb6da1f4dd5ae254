// The board's candidates, as a set of cells for each rank.
import { crossAround, FIRST_COLUMN } from '../../shapes/assembly/cells';

export const MAX_SIZE: i32 = 8;

/** Per cell in reading order, a u16 of candidates. */
export const INPUT: usize = memory.data(MAX_SIZE * MAX_SIZE * 2, 16);
/** Per rank, a u64: the cells that can hold it. */
const CELLS_OF_RANK: usize = memory.data(MAX_SIZE * 8, 16);
/** Per rank, a u64: the cells that can hold some lower rank. */
const CELLS_OF_LOWER: usize = memory.data(MAX_SIZE * 8, 16);

export let size: i32 = 0;
/** The first cell of each row. */
export let rowStarts: u64 = 0;

export function loadBoard(newSize: i32): void {
  size = newSize;
  rowStarts = FIRST_COLUMN >> (64 - 8 * size);
  let lower: u64 = 0;
  for (let rank = 0; rank < size; rank++) {
    let possible: u64 = 0;
    let excluded: u64 = 0;
    for (let row = 0; row < size; row++) {
      for (let col = 0; col < size; col++) {
        const mask = <i32>load<u16>((row * size + col) << 1, INPUT);
        possible |= (<u64>((mask >> rank) & 1)) << ((row << 3) + col);
        if (mask === 1 << rank) excluded |= crossAround((row << 3) + col);
      }
    }
    store<u64>(rank << 3, possible & ~excluded, CELLS_OF_RANK);
    store<u64>(rank << 3, lower, CELLS_OF_LOWER);
    lower |= possible & ~excluded;
  }
}

export function cellsOfRank(rank: i32): u64 {
  return load<u64>(rank << 3, CELLS_OF_RANK);
}

export function cellsOfLower(rank: i32): u64 {
  return load<u64>(rank << 3, CELLS_OF_LOWER);
}

/** Subtracting borrows from the top bit of a row only if the row is empty. */
export function hasEveryRow(cells: u64): bool {
  return ((cells - rowStarts) & ~cells & (rowStarts << 7)) === 0;
}

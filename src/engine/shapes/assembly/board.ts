// The board as the host gives it, and what is worked out from it once.

export const MAX_SIZE: i32 = 8;
export const MAX_CLUES: i32 = 16;

/** Per cell in reading order, a byte of candidates. */
export const INPUT: usize = memory.data(MAX_SIZE * MAX_SIZE, 16);
/** Per rank, a byte: what a seen building adds to a clue. */
export const WEIGHTS: usize = memory.data(MAX_SIZE, 16);
/** Per rank, a u64: the cells that can hold it. */
const CELLS_OF_RANK: usize = memory.data(MAX_SIZE * 8, 16);
/** Per rank, a u64: the cells that can hold some lower rank. */
const CELLS_OF_LOWER: usize = memory.data(MAX_SIZE * 8, 16);
/** Per rank, a u16: the rows, and above them the columns, with a cell that takes only some of the lower ranks. */
const CHOOSY_LINES: usize = memory.data(MAX_SIZE * 2, 16);

export let size: i32 = 0;
export let parks: i32 = 0;
export let rankCount: i32 = 0;
export let allCells: u64 = 0;

export function loadBoard(newSize: i32, newParks: i32, newRankCount: i32): void {
  size = newSize;
  parks = newParks;
  rankCount = newRankCount;
  for (let rank = 0; rank < rankCount; rank++) {
    const allLower = (1 << rank) - 1;
    let own: u64 = 0;
    let lower: u64 = 0;
    let choosy = 0;
    allCells = 0;
    for (let row = 0; row < size; row++) {
      for (let col = 0; col < size; col++) {
        const cell = (<u64>1) << ((row << 3) + col);
        const mask = <i32>load<u8>(row * size + col, INPUT);
        allCells |= cell;
        if ((mask >> rank) & 1) own |= cell;
        if ((mask & allLower) === 0) continue;
        lower |= cell;
        if ((mask & allLower) !== allLower) choosy |= (1 << row) | (256 << col);
      }
    }
    store<u64>(rank << 3, own, CELLS_OF_RANK);
    store<u64>(rank << 3, lower, CELLS_OF_LOWER);
    store<u16>(rank << 1, choosy, CHOOSY_LINES);
  }
}

export function weightOf(rank: i32): i32 {
  return load<u8>(rank, WEIGHTS);
}

export function cellsOfRank(rank: i32): u64 {
  return load<u64>(rank << 3, CELLS_OF_RANK);
}

export function cellsOfLower(rank: i32): u64 {
  return load<u64>(rank << 3, CELLS_OF_LOWER);
}

export function choosyLines(rank: i32): i32 {
  return load<u16>(rank << 1, CHOOSY_LINES);
}

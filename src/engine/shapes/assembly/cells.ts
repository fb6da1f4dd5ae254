// A set of cells of a board up to 8×8 is a u64, with a byte for each row and a bit of it for each column.

export const FIRST_ROW: u64 = 0xff;
export const FIRST_COLUMN: u64 = ((<u64>0x01010101) << 32) | 0x01010101;

/** The row and the column of a cell, without the cell. */
export function crossAround(cell: i32): u64 {
  return (FIRST_ROW << (cell & 56)) ^ (FIRST_COLUMN << (cell & 7));
}

/** Swaps the cells of `mask` with those `distance` bits above them. */
function exchange(cells: u64, mask: u64, distance: u64): u64 {
  const differing = (cells ^ (cells >> distance)) & mask;
  return cells ^ differing ^ (differing << distance);
}

/** Mirrors in the main diagonal: first within squares of side 2, then 4, then 8. */
export function transposed(cells: u64): u64 {
  const twos = inline.always(exchange(cells, ((<u64>0x00aa00aa) << 32) | 0x00aa00aa, 7));
  const fours = inline.always(exchange(twos, ((<u64>0x0000cccc) << 32) | 0x0000cccc, 14));
  return inline.always(exchange(fours, <u64>0xf0f0f0f0, 28));
}

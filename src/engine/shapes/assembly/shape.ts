// The shape of a set of cells: the same set with its loose rows and columns put in order.
//
// A line is pinned if a clue or a cell's candidates tell it from the others, and loose otherwise. Two sets with one
// shape differ only in the order of their loose lines, so they can be filled in equally many ways. The converse
// need not hold: sorting finds most such pairs, and missing one only costs time.
import { transposed } from './cells';

/** Per set of pinned lines, eight bytes: the loose lines and then the pinned ones. */
const ORDERS: usize = memory.data(256 * 8, 16);

export function prepareOrders(): void {
  for (let pinned = 0, at = ORDERS; pinned < 256; pinned++) {
    for (let rest = pinned ^ 255; rest !== 0; rest &= rest - 1) store<u8>(at++, ctz(rest));
    for (let rest = pinned; rest !== 0; rest &= rest - 1) store<u8>(at++, ctz(rest));
  }
}

function withPinnedRowsLast(cells: u64, pinned: i32): u64 {
  return i64x2.extract_lane(i8x16.swizzle(i64x2.splat(cells), v128.load64_zero(pinned << 3, ORDERS)), 0);
}

/** The cells of as many last rows as are pinned. */
function lastRows(pinned: i32): u64 {
  const half = (<u64>popcnt(pinned)) << 2;
  return ~((u64.MAX_VALUE >> half) >> half);
}

/** Each byte meets its partner. The later of the two, which `isLater` marks, gets the larger. */
function compared(bytes: v128, partners: v128, isLater: u64): v128 {
  return v128.bitselect(i8x16.max_u(bytes, partners), i8x16.min_u(bytes, partners), i64x2.splat(isLater));
}

const ODD_BYTES: u64 = ((<u64>0xff00ff00) << 32) | 0xff00ff00;
const ODD_PAIRS: u64 = ((<u64>0xffff0000) << 32) | 0xffff0000;
const UPPER_HALF: u64 = (<u64>0xffffffff) << 32;

function orderNeighbours(bytes: v128): v128 {
  const partners = i8x16.shuffle(bytes, bytes, 1, 0, 3, 2, 5, 4, 7, 6, 9, 8, 11, 10, 13, 12, 15, 14);
  return inline.always(compared(bytes, partners, ODD_BYTES));
}

/** A bitonic sorting network. The pinned rows go through it as all ones, which keeps the others before them. */
function withLooseRowsSorted(cells: u64, pinnedRows: u64): u64 {
  let rows = inline.always(orderNeighbours(i64x2.splat(cells | pinnedRows)));
  rows = inline.always(
    compared(
      rows,
      i8x16.shuffle(rows, rows, 3, 2, 1, 0, 7, 6, 5, 4, 11, 10, 9, 8, 15, 14, 13, 12),
      ODD_PAIRS,
    ),
  );
  rows = inline.always(orderNeighbours(rows));
  rows = inline.always(
    compared(
      rows,
      i8x16.shuffle(rows, rows, 7, 6, 5, 4, 3, 2, 1, 0, 15, 14, 13, 12, 11, 10, 9, 8),
      UPPER_HALF,
    ),
  );
  rows = inline.always(compared(rows, i16x8.shuffle(rows, rows, 1, 0, 3, 2, 5, 4, 7, 6), ODD_PAIRS));
  rows = inline.always(orderNeighbours(rows));
  return i64x2.extract_lane(rows, 0) & (cells | ~pinnedRows);
}

/** `pinned` has a bit for each pinned row, and above them for each pinned column. */
export function shapeOf(cells: u64, pinned: i32): u64 {
  const pinnedRows = lastRows(pinned & 255);
  const pinnedColumns = lastRows(pinned >> 8);
  let columns = inline.always(transposed(withPinnedRowsLast(cells, pinned & 255)));
  columns = inline.always(withLooseRowsSorted(withPinnedRowsLast(columns, pinned >> 8), pinnedColumns));
  // Either sort can only raise the set as a number, so this ends.
  while (true) {
    const rows = inline.always(transposed(columns));
    const sorted = inline.always(withLooseRowsSorted(rows, pinnedRows));
    if (sorted === rows) return rows;
    columns = inline.always(withLooseRowsSorted(inline.always(transposed(sorted)), pinnedColumns));
  }
}

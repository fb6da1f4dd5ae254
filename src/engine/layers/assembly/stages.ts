// The stages of the search, and the queue before each. Each rank has a stage for each row.
//
// A queue holds drafts. A draft is the cells of a layer (u64), and the address of the position that it builds on. Its
// finished rows have one cell each, and the others all that they may still take. A position is the state of the clues,
// the free cells (u64), and the address of the position before it.
//
// A stage treats a batch of drafts alike. It writes every result and then keeps it or not by arithmetic, since a
// branch there could not be predicted and would take most of the time.
import { FIRST_COLUMN, FIRST_ROW } from '../../shapes/assembly/cells';
import { cellsOfLower, cellsOfRank, hasEveryRow, MAX_SIZE, rowStarts, size } from './board';
import { barredCells, followClues, STATE_BYTES, startClues } from './clues';

export const MAX_BATCH: i32 = 128;
const DRAFT_BYTES: i32 = 16;
const BASE: usize = 8;
const POSITION_BYTES: i32 = 80;
const FREE: usize = STATE_BYTES;
const EARLIER: usize = STATE_BYTES + 8;

/** A queue starts with the addresses of its first draft and of its end. A draft can come back once for each column. */
const QUEUE_BYTES: i32 = (MAX_SIZE * MAX_BATCH + 4) * DRAFT_BYTES;
const END: usize = 4;
const QUEUES: usize = memory.data(MAX_SIZE * MAX_SIZE * QUEUE_BYTES, 64);
/** Per rank, a batch of the positions in which it is next. */
const POSITIONS: usize = memory.data(MAX_SIZE * MAX_BATCH * POSITION_BYTES, 64);

function queueOf(stage: i32): usize {
  return QUEUES + stage * QUEUE_BYTES;
}

function positionsOf(rank: i32): usize {
  return POSITIONS + rank * MAX_BATCH * POSITION_BYTES;
}

export function isWaiting(stage: i32): bool {
  return load<usize>(queueOf(stage)) < load<usize>(queueOf(stage), END);
}

function refill(queue: usize, end: usize): void {
  store<usize>(queue, queue + DRAFT_BYTES);
  store<usize>(queue, end, END);
}

/** Returns where the next draft goes. */
function put(at: usize, cells: u64, base: usize, isKept: bool): usize {
  store<u64>(at, cells);
  store<usize>(at, base, BASE);
  return at + <i32>isKept * DRAFT_BYTES;
}

export function startStages(): void {
  const rank = size - 1;
  const position = positionsOf(rank);
  startClues(position);
  store<u64>(position, rowStarts * ((1 << size) - 1), FREE);
  const cells = cellsOfRank(rank) & ~barredCells(position);
  refill(QUEUES, put(QUEUES + DRAFT_BYTES, cells, position, hasEveryRow(cells)));
}

/** Gives drafts their first choice in `row` and passes them on. Those with further choices join the queue again. */
export function chooseInRow(stage: i32, row: i32, batch: i32): void {
  const queue = queueOf(stage);
  const rowCells = FIRST_ROW << (row << 3);
  const inRow = i64x2(rowCells, 0);
  // Indices that copy this row's byte to the other rows.
  const toOtherRows = i64x2((FIRST_COLUMN * row) | rowCells, -1);
  const rows = (1 << size) - 1;
  let at = load<usize>(queue);
  let end = load<usize>(queue, END);
  let out = queue + QUEUE_BYTES + DRAFT_BYTES;
  const full = out + batch * DRAFT_BYTES;
  while ((at < end) & (out < full)) {
    // So many cannot overfill the batch.
    const stop = min(end, at + full - out);
    do {
      const draft = v128.load(at);
      const choices = v128.and(draft, inRow);
      // Adding all ones takes 1 away.
      const others = v128.and(choices, i8x16.add(choices, inRow));
      const choice = v128.xor(choices, others);
      const left = v128.andnot(v128.xor(draft, others), i8x16.swizzle(choice, toOtherRows));
      v128.store(end, v128.xor(draft, choice));
      v128.store(out, left);
      end += <i32>v128.any_true(others) * DRAFT_BYTES;
      out += <i32>((i8x16.bitmask(i8x16.eq(left, i8x16.splat(0))) & rows) === 0) * DRAFT_BYTES;
      at += DRAFT_BYTES;
    } while (at < stop);
  }
  store<usize>(queue, at);
  store<usize>(queue, end, END);
  refill(queue + QUEUE_BYTES, out);
}

/** Makes a position of each finished layer of `rank`, and a draft of the next layer there. Returns how many layers. */
export function beginNextLayers(stage: i32, rank: i32): i32 {
  const queue = queueOf(stage);
  const unfillable = ~cellsOfLower(rank);
  const possible = cellsOfRank(rank - 1);
  const first = load<usize>(queue);
  const end = load<usize>(queue, END);
  let out = queue + QUEUE_BYTES + DRAFT_BYTES;
  for (
    let at = first, position = positionsOf(rank - 1);
    at < end;
    at += DRAFT_BYTES, position += POSITION_BYTES
  ) {
    const layer = load<u64>(at);
    const base = load<usize>(at, BASE);
    const free = load<u64>(base, FREE) ^ layer;
    store<u64>(position, free, FREE);
    store<usize>(position, base, EARLIER);
    inline.always(followClues(base, position, layer));
    const cells = free & possible & ~inline.always(barredCells(position));
    const isKept = inline.always(hasEveryRow(cells)) & ((free & unfillable) === 0);
    out = inline.always(put(out, cells, position, isKept));
  }
  store<usize>(queue, end);
  refill(queue + QUEUE_BYTES, out);
  return <i32>(end - first) / DRAFT_BYTES;
}

/** Of the finished layers of rank 1, how many leave cells that rank 0 can take. Those are solutions. */
export function countFinished(stage: i32): i32 {
  const queue = queueOf(stage);
  const unfillable = ~cellsOfRank(0);
  const end = load<usize>(queue, END);
  let count = 0;
  for (let at = load<usize>(queue); at < end; at += DRAFT_BYTES) {
    const free = load<u64>(load<usize>(at, BASE), FREE) ^ load<u64>(at);
    count += <i32>((free & unfillable) === 0);
  }
  store<usize>(queue, end);
  return count;
}

/** Writes a byte for each cell, its rank, from the first draft that `countFinished` last saw. */
export function writeFilling(stage: i32, filling: usize): void {
  const draft = queueOf(stage) + DRAFT_BYTES;
  let position = load<usize>(draft, BASE);
  let lower: u64 = 0;
  let free = load<u64>(position, FREE) ^ load<u64>(draft);
  for (let rank = 0; rank < size; rank++) {
    for (let cells = free ^ lower; cells !== 0; cells &= cells - 1) {
      const cell = <i32>ctz(cells);
      store<u8>(filling + (cell >> 3) * size + (cell & 7), rank);
    }
    lower = free;
    free = load<u64>(position, FREE);
    position = load<usize>(position, EARLIER);
  }
}

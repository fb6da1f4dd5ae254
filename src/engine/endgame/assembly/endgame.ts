// Counts the ways to finish a board a whole height at a time, tallest first, with no propagation.
//
// Choosing a template (templates.ts) for a height strikes out the lower heights' templates that overlap it.
// The lowest rank needs none: it takes the cells that are left. Clues are followed in vectors with a byte
// per open line. From each end, the gap is the number of lots before the first building so far, and the need
// the number still to be seen; a new building is the lowest yet, so it is seen only if it lands in the gap.
// The free cells and the needs are all that the rest depends on, so equal positions are counted once.

import { addNode, addSolutions, solutions } from '../../counting/assembly/tally';
import { CLUES, MAX_SIZE, parks, rankCount, size } from '../../kernel/assembly/board';
import { tableIndex } from '../../kernel/assembly/hash';
import { openLines } from '../../kernel/assembly/propagate';
import {
  cellsOfRank,
  ENTRY_BYTES,
  listTemplates,
  MAX_TEMPLATES,
  numberOpenCells,
  openCells,
} from './templates';

/** The lists of ranks r down to 1, one after another, followed by those that remain once r is placed. */
const LISTS: usize = memory.data(MAX_SIZE * (MAX_TEMPLATES + 1) * ENTRY_BYTES, 64);
const LIST_ENDS: usize = memory.data(MAX_SIZE * MAX_SIZE * 4, 16);
/** The front clues of the open lines, and then their back clues. */
const OPEN_CLUES: usize = memory.data(32, 16);

const MEMO_BITS: i32 = 16;
/** An entry is the needs (a nibble each), the free cells (u64), the endgame and rank (u32), the count (u32). */
const MEMO: usize = memory.data(32 << MEMO_BITS, 64);
/** Below this rank, counting again is quicker than looking up. */
const LOWEST_MEMO_RANK: i32 = 3;

let endgameNumber: u32 = 0;

/** Where the end of the list of `rank` is kept while `placing` is being placed. */
function listEnd(placing: i32, rank: i32): usize {
  return LIST_ENDS + (((placing << 4) + rank) << 2);
}

/** Non-zero in the lanes whose need cannot be met. Without parks, a gap always shows at least its first lot. */
function outOfReach(need: v128, gap: v128, heightsLeft: i32): v128 {
  const most = i8x16.min_u(gap, i8x16.splat(<i8>heightsLeft));
  const fewest = i8x16.min_u(gap, i8x16.splat(<i8>(parks === 0)));
  return v128.or(i8x16.sub_sat_u(need, most), i8x16.sub_sat_u(fewest, need));
}

/** Copies to `to` the templates of the ranks below `placed` that lie in the free cells. False if one has none. */
function keepFitting(placed: i32, free: u64, to: usize): bool {
  let from = load<usize>(listEnd(placed, placed));
  for (let rank = placed - 1; rank > 0; rank--) {
    const first = to;
    for (const end = load<usize>(listEnd(placed, rank)); from < end; from += ENTRY_BYTES) {
      v128.store(to, v128.load(from));
      to += <i32>((load<u64>(from) & ~free) === 0) * ENTRY_BYTES;
    }
    if (to === first) return false;
    store<usize>(listEnd(placed - 1, rank), to);
  }
  return true;
}

function memoAddress(needs: v128, free: u64): usize {
  const folded = i64x2.extract_lane(needs, 0) ^ rotl(i64x2.extract_lane(needs, 1), 2);
  return MEMO + (tableIndex(free, folded, MEMO_BITS) << 5);
}

/** Counts the ways to place the ranks below `placed`, or recalls the count. */
function placeRest(
  placed: i32,
  free: u64,
  frontGap: v128,
  backGap: v128,
  frontNeed: v128,
  backNeed: v128,
): void {
  const needs = v128.or(frontNeed, i16x8.shl(backNeed, 4));
  const id = (endgameNumber << 4) | placed;
  const memo: usize = placed < LOWEST_MEMO_RANK ? 0 : memoAddress(needs, free);
  if (memo !== 0 && load<u64>(memo, 16) === free && load<u32>(memo, 24) === id) {
    if (!v128.any_true(v128.xor(needs, v128.load(memo)))) {
      addSolutions(load<u32>(memo, 28));
      return;
    }
  }
  const before = solutions;
  const lists = load<usize>(listEnd(placed, 1));
  if (keepFitting(placed, free, lists))
    place(placed - 1, lists, free, frontGap, backGap, frontNeed, backNeed);
  if (memo === 0 || solutions - before > u32.MAX_VALUE) return;
  v128.store(memo, needs);
  store<u64>(memo, free, 16);
  store<u32>(memo, id, 24);
  store<u32>(memo, <u32>(solutions - before), 28);
}

/** Tries each template of `rank`, from `list` on. */
function place(
  rank: i32,
  list: usize,
  free: u64,
  frontGap: v128,
  backGap: v128,
  frontNeed: v128,
  backNeed: v128,
): void {
  const lastPosition = i8x16.splat(<i8>(size - 1));
  const heightsLeft = rank - <i32>(parks > 0);
  let lowerCells: u64 = 0;
  for (let lower = 0; lower < rank; lower++) lowerCells |= cellsOfRank(lower);
  for (let entry = list, end = load<usize>(listEnd(rank, rank)); entry < end; entry += ENTRY_BYTES) {
    const left = free ^ load<u64>(entry);
    const fromFront = v128.load(load<usize>(entry, 8));
    const fromBack = i8x16.sub(lastPosition, fromFront);
    // A true comparison is -1.
    const newFrontNeed = i8x16.add(frontNeed, i8x16.lt_s(fromFront, frontGap));
    const newBackNeed = i8x16.add(backNeed, i8x16.lt_s(fromBack, backGap));
    const newFrontGap = i8x16.min_u(frontGap, fromFront);
    const newBackGap = i8x16.min_u(backGap, fromBack);
    const broken = v128.or(
      inline.always(outOfReach(newFrontNeed, newFrontGap, heightsLeft)),
      inline.always(outOfReach(newBackNeed, newBackGap, heightsLeft)),
    );
    const fits = !v128.any_true(broken) & ((left & ~lowerCells) === 0);
    if (rank === 1) {
      addSolutions(<u64>fits);
    } else if (fits) {
      addNode(1);
      inline.always(placeRest(rank, left, newFrontGap, newBackGap, newFrontNeed, newBackNeed));
    }
  }
}

/** A missing clue has neither gap nor need, so nothing can break it. */
function fullGaps(clues: v128): v128 {
  return v128.and(i8x16.splat(<i8>size), i8x16.ne(clues, i8x16.splat(0)));
}

/** Adds the solutions of the board as it stands to the tally. False, adding none, if it has too many templates. */
export function countEndgame(): bool {
  numberOpenCells();
  const tallest = rankCount - 1;
  let end = LISTS;
  for (let rank = tallest; rank > 0; rank--) {
    end = listTemplates(rank, end);
    if (end === 0) return false;
    store<usize>(listEnd(tallest, rank), end);
  }
  memory.fill(OPEN_CLUES, 0, 32);
  for (let lines = openLines, lane = 0; lines !== 0; lines &= lines - 1, lane++) {
    const clues = CLUES + ((<i32>ctz(lines)) << 1);
    store<u8>(lane, load<u8>(clues), OPEN_CLUES);
    store<u8>(lane, load<u8>(clues, 1), OPEN_CLUES + 16);
  }
  if (++endgameNumber === 1 << 28) {
    endgameNumber = 1;
    memory.fill(MEMO, 0, 32 << MEMO_BITS);
  }
  const front = v128.load(OPEN_CLUES);
  const back = v128.load(OPEN_CLUES, 16);
  place(tallest, LISTS, openCells, fullGaps(front), fullGaps(back), front, back);
  return true;
}

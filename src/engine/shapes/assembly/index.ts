// Counts by shapes: a whole height at a time, tallest first, and each position once up to the order of its lines.
import { addNode, addSolutions, flushTally, solutions, startTally } from '../../counting/assembly/tally';
import {
  allCells,
  cellsOfLower,
  cellsOfRank,
  choosyLines,
  loadBoard,
  rankCount,
  size,
  weightOf,
} from './board';
import { crossAround, FIRST_COLUMN, FIRST_ROW } from './cells';
import { barredCells, distancesOf, firstGaps, firstNeeds, linesInSight, loadClues, openClues } from './clues';
import { clearMemo, recall, remember, UNKNOWN } from './memo';
import { prepareOrders, shapeOf } from './shape';

export { INPUT, WEIGHTS } from './board';
export { CLUES } from './clues';

/** The free cells where this rank may stand. A cell that can take nothing lower claims its row and column. */
function allowedCells(rank: i32, free: u64, gaps: v128, needs: v128): u64 {
  let allowed = free & cellsOfRank(rank) & ~barredCells(rank, gaps, needs);
  for (let due = free & ~cellsOfLower(rank); due !== 0; due &= due - 1)
    allowed &= ~crossAround(<i32>ctz(due));
  return allowed;
}

/** Counts the ways to place the ranks below `placed`, or recalls the count. */
function placeRest(placed: i32, free: u64, gaps: v128, needs: v128): void {
  // The last rank takes the cells that are left.
  if (placed === 1) {
    addSolutions(1);
    return;
  }
  addNode(1);
  const shape = shapeOf(free, linesInSight(gaps) | choosyLines(placed));
  const clues = v128.or(gaps, i16x8.shl(needs, 3));
  const known = recall(shape, clues);
  if (known !== UNKNOWN) {
    addSolutions(known);
    return;
  }
  const before = solutions;
  place(placed - 1, free, gaps, needs);
  remember(shape, clues, solutions - before);
}

/** Places a rank in `row` and the rows before it, in every way that `allowed` leaves. */
function placeInRows(
  rank: i32,
  row: i32,
  allowed: u64,
  free: u64,
  gaps: v128,
  needs: v128,
  distances: v128,
): void {
  for (let choices = allowed & (FIRST_ROW << (row << 3)); choices !== 0; choices &= choices - 1) {
    const cell = <i32>ctz(choices);
    const left = free ^ (choices & -choices);
    const nearest = v128.and(distances, distancesOf(cell));
    if (row > 0) {
      placeInRows(rank, row - 1, allowed & ~(FIRST_COLUMN << (cell & 7)), left, gaps, needs, nearest);
    } else {
      const newGaps = i8x16.min_u(gaps, nearest);
      const newNeeds = i8x16.sub(needs, v128.and(i8x16.ne(newGaps, gaps), i8x16.splat(<i8>weightOf(rank))));
      const open = openClues(newGaps);
      placeRest(rank, left, v128.and(newGaps, open), v128.and(newNeeds, open));
    }
  }
}

function place(rank: i32, free: u64, gaps: v128, needs: v128): void {
  placeInRows(rank, size - 1, allowedCells(rank, free, gaps, needs), free, gaps, needs, i8x16.splat(-1));
}

/** Reports all the solutions to the host, and at once when there are `wanted` of them. */
export function countAll(newSize: i32, parks: i32, newRankCount: i32, wanted: f64): void {
  loadBoard(newSize, parks, newRankCount);
  loadClues();
  clearMemo();
  startTally(wanted);
  place(rankCount - 1, allCells, firstGaps(), firstNeeds());
  flushTally();
}

prepareOrders();

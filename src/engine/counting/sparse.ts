// Chooses among the methods for boards that ask little, whose solutions are too many to search. The borders lie
// where each starts to measure faster.
import { lowBits } from '../../model/bits.ts';
import { type Board, countsBuildings } from '../../model/board.ts';
import type { Budget } from '../../model/budget.ts';
import { CrossCount, crossCount } from '../crosses/count.ts';
import { coverOf } from '../crosses/cover.ts';
import { countByShapes, hasShapes } from '../shapes/kernel.ts';
import type { Tally } from '../tally.ts';
import { estimateSolutions, LATIN_SQUARES } from './estimate.ts';

// Powers of the number of Latin squares. With more solutions than that, shapes are quicker than...
/** ...the general kernel where it has givens to propagate, */
const BEATS_KERNEL = 0.55;
/** ...the same without any, or listing, which is all that there is for sums, */
const BEATS_SEARCH = 0.35;
/** ...and many threads that share nothing. */
const BEATS_THREADS = 0.7;
/** Shapes are about so many times quicker wherever they are chosen over the kernel. */
const FEW_THREADS = 3;
/** Up to this size shapes never take long. */
const LARGEST_QUICK_BY_SHAPES = 6;
/** Preparing for crosses takes as long as counting this many solutions otherwise. */
const CROSSES_OVERHEAD = 300_000;

function powerForOneThread(board: Board): number {
  const hasGivens = board.candidates.some((mask) => mask !== lowBits(board.rankCount));
  return hasGivens && countsBuildings(board) ? BEATS_KERNEL : BEATS_SEARCH;
}

function suitsShapes(board: Board, power: number): boolean {
  return hasShapes(board) && estimateSolutions(board) >= LATIN_SQUARES[board.size] ** power;
}

function crossCountFor(board: Board, limit: bigint | undefined): CrossCount | undefined {
  const cover = coverOf(board);
  if (!cover) return undefined;
  const { size } = board;
  const isQuickAnyway = size <= LARGEST_QUICK_BY_SHAPES && hasShapes(board);
  if (isQuickAnyway && cover.rows.length > 3) return undefined;
  const work = CROSSES_OVERHEAD + crossCount(size, cover);
  if (estimateSolutions(board) < work || (limit !== undefined && limit < work)) return undefined;
  // Only now are the constraints taken into account.
  const count = new CrossCount(board, cover);
  return count.share * LATIN_SQUARES[size] < work ? undefined : count;
}

/** False, adding nothing, for a board that is better searched. */
export function countSparse(board: Board, tally: Tally, budget: Budget): boolean {
  if (crossCountFor(board, tally.limit)?.addTo(tally, budget)) return true;
  return suitsShapes(board, powerForOneThread(board)) && countByShapes(board, tally, budget);
}

/** Whether cutting the board into shares would cost more than threads could win back. */
export function isBestCountedWhole(board: Board, threads: number): boolean {
  const power =
    board.size <= LARGEST_QUICK_BY_SHAPES || threads <= FEW_THREADS
      ? powerForOneThread(board)
      : BEATS_THREADS;
  return suitsShapes(board, power) || crossCountFor(board, undefined) !== undefined;
}

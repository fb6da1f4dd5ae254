// One count as many independent ones, for threads. Unlike the parts of `split`, a share is no puzzle: it can
// stand for several symmetric copies, which adding givens cannot say, and keeps what symmetry saves.
import { cutBySymmetry, type WeightedBoard } from '../../engine/counting/symmetry.ts';
import type { Board } from '../../model/board.ts';
import type { Budget } from '../../model/budget.ts';
import { type Choice, Cutter } from './cutter.ts';

/** The board with these candidates has solutions that each stand for `weight` of the whole. */
export interface Share {
  candidates: readonly number[];
  weight: bigint;
}

function chosen(candidates: readonly number[], choices: readonly Choice[]): number[] {
  const narrowed = [...candidates];
  for (const { cell, rank } of choices) narrowed[cell] = 1 << rank;
  return narrowed;
}

function cutFurther({ board, weight }: WeightedBoard, wanted: number, budget: Budget): WeightedBoard[] {
  const { live } = new Cutter(board, budget).cutEvenly(Math.ceil(wanted));
  return live.map(({ choices }) => ({
    board: { ...board, candidates: chosen(board.candidates, choices) },
    weight,
  }));
}

function sharesOf(boards: readonly WeightedBoard[]): Share[] {
  return boards.map(({ board, weight }) => ({ candidates: board.candidates, weight }));
}

/**
 * About `wanted` shares or more. They come in batches, from a coarse cut and then a fine one, so that counting
 * can start before the cutting is done. Throws `BudgetError` on the way.
 */
export function* listShares(whole: Board, wanted: number, budget: Budget): Generator<Share[]> {
  let boards: WeightedBoard[] = [];
  let isEnough = false;
  for (const board of cutBySymmetry(whole, budget)) {
    if (boards.push(board) < wanted) continue;
    yield sharesOf(boards);
    [boards, isEnough] = [[], true];
  }
  if (isEnough) {
    yield sharesOf(boards);
    return;
  }
  const coarse = boards.flatMap((board) => cutFurther(board, Math.sqrt(wanted) / boards.length, budget));
  for (const board of coarse) yield sharesOf(cutFurther(board, wanted / coarse.length, budget));
}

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

function cutFurther({ board, weight }: WeightedBoard, wanted: number, budget: Budget): Share[] {
  const { live } = new Cutter(board, budget).cutEvenly(wanted);
  return live.map(({ choices }) => ({ candidates: chosen(board.candidates, choices), weight }));
}

/** About `wanted` shares or more, in batches. Throws `BudgetError` on the way. */
export function* listShares(whole: Board, wanted: number, budget: Budget): Generator<Share[]> {
  let batch: WeightedBoard[] = [];
  let pieces = wanted;
  for (const part of cutBySymmetry(whole, budget)) {
    if (batch.push(part) < wanted) continue;
    yield batch.map(({ board, weight }) => ({ candidates: board.candidates, weight }));
    batch = [];
    pieces = 1;
  }
  for (const part of batch) yield cutFurther(part, Math.ceil(pieces / batch.length), budget);
}

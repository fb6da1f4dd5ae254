// Chooses the engine for a board.
import { kernelFillings } from '../engine/kernel/kernel.ts';
import { portableFillings } from '../engine/portable/search.ts';
import { sudokuFillings } from '../engine/sudoku/kernel.ts';
import type { Board, Filling } from '../model/board.ts';
import type { Budget } from '../model/budget.ts';
import { learnedFillings } from '../sat/search.ts';

const SMALLEST_BOARD_TO_LEARN = 10;

/** Each solution of a board once, lazily, from the engine that suits it. Throws `BudgetError` on the way. */
export function fillings(board: Board, budget: Budget): Generator<Filling> {
  const fast = sudokuFillings(board, budget) ?? kernelFillings(board, budget);
  if (fast) return fast;
  return (board.size >= SMALLEST_BOARD_TO_LEARN ? learnedFillings : portableFillings)(board, budget);
}

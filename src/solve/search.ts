import { portableFillings } from '../engine/portable/search.ts';
import type { Board, Filling } from '../model/board.ts';
import type { Budget } from '../model/budget.ts';

/** Each solution of a board once, lazily, from the engine that suits it. Throws `BudgetError` on the way. */
export function fillings(board: Board, budget: Budget): Generator<Filling> {
  return portableFillings(board, budget);
}

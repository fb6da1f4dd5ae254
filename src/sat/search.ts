import type { Board, Filling } from '../model/board.ts';
import type { Budget } from '../model/budget.ts';
import { Solver } from './solver.ts';

/** Every solution once, lazily, by clause learning. Throws `BudgetError` when the budget runs out. */
export function* learnedFillings(board: Board, budget: Budget): Generator<Filling> {
  const solver = new Solver(board, budget);
  const first = solver.search();
  if (!first) return;
  yield first;
  // Proving a solution the only one is far quicker when the search stays free to restart.
  solver.exclude();
  for (let filling = solver.search(); filling; filling = solver.search()) {
    yield filling;
    solver.moveOn();
  }
}

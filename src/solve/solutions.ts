import type { Grid, Puzzle } from '../data/puzzle.ts';
import { type Board, compile, gridOf } from '../model/board.ts';
import { Budget, type SearchOptions } from '../model/budget.ts';
import { fillings } from './search.ts';

function* grids(board: Board, budget: Budget): Generator<Grid, void> {
  for (const filling of fillings(board, budget)) yield gridOf(board, filling);
}

/**
 * Lists every solution once, finding each only when it is asked for. The budget covers the whole list and
 * its clock starts now; when it runs out, the iterator throws `BudgetError`.
 */
export function solutions(puzzle: Puzzle, options?: SearchOptions): Generator<Grid, void> {
  return grids(compile(puzzle), Budget.from(options));
}

import type { Grid, Puzzle } from '../data/puzzle.ts';
import { compile, gridOf } from '../model/board.ts';
import { Budget, type SearchOptions, withinBudget } from '../model/budget.ts';
import { fillings } from './search.ts';

export interface CheckResult {
  status: 'unique' | 'multiple' | 'unsolvable' | 'unknown';
  /** The solutions found, at most two. With `unknown` there may be one. */
  grids: Grid[];
}

/** Tells whether a puzzle has no solution, exactly one, or several. */
export function check(puzzle: Puzzle, options?: SearchOptions): CheckResult {
  const budget = Budget.from(options);
  const board = compile(puzzle);
  const grids: Grid[] = [];
  const status = withinBudget<CheckResult['status']>(
    () => {
      for (const filling of fillings(board, budget)) {
        if (grids.push(gridOf(board, filling)) === 2) return 'multiple';
      }
      return grids.length === 1 ? 'unique' : 'unsolvable';
    },
    () => 'unknown',
  );
  return { status, grids };
}

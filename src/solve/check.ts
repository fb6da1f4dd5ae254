import type { Grid, Puzzle } from '../data/puzzle.ts';
import { plainSudokuGrids } from '../engine/sudoku/plain.ts';
import { compile, gridOf } from '../model/board.ts';
import { Budget, type SearchOptions, withinBudget } from '../model/budget.ts';
import { fillings } from './search.ts';

export interface CheckResult {
  status: 'unique' | 'multiple' | 'unsolvable' | 'unknown';
  /** The solutions found, at most two. With `unknown` there may be one. */
  grids: Grid[];
}

export const STATUS_BY_COUNT: readonly CheckResult['status'][] = ['unsolvable', 'unique', 'multiple'];

/** Tells whether a puzzle has no solution, exactly one, or several. */
export function check(puzzle: Puzzle, options?: SearchOptions): CheckResult {
  const budget = Budget.from(options);
  let grids: Grid[] = [];
  const status = withinBudget<CheckResult['status']>(
    () => {
      const quick = plainSudokuGrids(puzzle, 2, budget);
      if (quick) grids = quick;
      else {
        const board = compile(puzzle);
        for (const filling of fillings(board, budget)) if (grids.push(gridOf(board, filling)) === 2) break;
      }
      return STATUS_BY_COUNT[grids.length];
    },
    () => 'unknown',
  );
  return { status, grids };
}

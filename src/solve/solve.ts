import type { Grid, Puzzle } from '../data/puzzle.ts';
import { compile, gridOf } from '../model/board.ts';
import { Budget, type SearchOptions, withinBudget } from '../model/budget.ts';
import { fillings } from './search.ts';

export type SolveResult =
  { status: 'solved'; grid: Grid } | { status: 'unsolvable' | 'unknown'; grid?: undefined };

/** Finds one solution. */
export function solve(puzzle: Puzzle, options?: SearchOptions): SolveResult {
  const budget = Budget.from(options);
  const board = compile(puzzle);
  return withinBudget<SolveResult>(
    () => {
      for (const filling of fillings(board, budget))
        return { status: 'solved', grid: gridOf(board, filling) };
      return { status: 'unsolvable' };
    },
    () => ({ status: 'unknown' }),
  );
}

import type { Puzzle } from '../data/puzzle.ts';
import { grade } from '../explain/grade.ts';
import { Budget, type SearchOptions, withinBudget } from '../model/budget.ts';
import type { Rating } from '../model/step.ts';
import { check } from './check.ts';

/** How hard a puzzle is for a person. Rotating or mirroring it changes nothing. */
export function rate(puzzle: Puzzle, options?: SearchOptions): Rating {
  const budget = Budget.from(options);
  const { status, grids } = check(puzzle, { budget });
  if (status !== 'unique') return { status, score: 0, techniques: {} };
  return withinBudget<Rating>(
    () => ({ status: 'solved', ...grade(puzzle, { budget, solution: grids[0] }) }),
    () => ({ status: 'unknown', score: 0, techniques: {} }),
  );
}

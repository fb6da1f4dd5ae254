// The small questions that an analysis asks many times. Each throws `BudgetError` rather than guess.

import type { Grid, Puzzle } from '../../data/puzzle.ts';
import { compile, gridOf } from '../../model/board.ts';
import { Budget, withinBudget } from '../../model/budget.ts';
import { fillings } from '../search.ts';

export function firstSolutions(puzzle: Puzzle, limit: number, budget: Budget): Grid[] {
  budget.checkTime();
  const board = compile(puzzle);
  const grids: Grid[] = [];
  for (const filling of fillings(board, budget)) {
    if (grids.push(gridOf(board, filling)) === limit) break;
  }
  return grids;
}

export function isSolvable(puzzle: Puzzle, budget: Budget): boolean {
  return firstSolutions(puzzle, 1, budget).length > 0;
}

export function isUnique(puzzle: Puzzle, budget: Budget): boolean {
  return firstSolutions(puzzle, 2, budget).length === 1;
}

/** Whether `work` ends before its budget does. */
export function finishes(work: () => void): boolean {
  const finish = (): boolean => {
    work();
    return true;
  };
  return withinBudget(finish, () => false);
}

export interface Portion {
  /** The part of what is left of the budget that may be used. */
  share?: number;
  maxNodes?: number;
}

/** Runs `work` on part of the budget, so that it cannot starve what follows. Undefined if that runs out. */
export function withPortion<T>(budget: Budget, portion: Portion, work: (part: Budget) => T): T | undefined {
  const { share = 1, maxNodes = Number.POSITIVE_INFINITY } = portion;
  const part = new Budget({
    timeoutMs: Math.max(0, budget.deadline - Date.now()) * share,
    maxNodes: Math.min(maxNodes, Math.max(0, budget.maxNodes - budget.nodes) * share),
  });
  const result = withinBudget<T | undefined>(
    () => work(part),
    () => undefined,
  );
  budget.nodes += part.nodes;
  return result;
}

// Finds out what the pages say about a puzzle: its answer, its level and its moves.
import { grade } from '../explain/grade.ts';
import { Budget, withinBudget } from '../model/budget.ts';
import type { Move, WalkthroughOptions } from '../model/step.ts';
import { normalizePuzzle } from '../model/validate.ts';
import { check } from '../solve/check.ts';
import { walkthrough } from '../solve/walkthrough.ts';
import { creditsOf } from './credits.ts';
import type { Exercise } from './exercise.ts';

/** A puzzle with whatever is known about it already. */
export type Draft = Omit<Exercise, 'status' | 'link' | 'moves'>;

interface Effort {
  /** For each puzzle. */
  timeoutMs?: number;
  /** In place of `timeoutMs`, for a caller that wants to know the work done. */
  budget?: Budget;
  /** Rating takes far longer than solving, so it can be left out. */
  rated: boolean;
}

const DEFAULT_TIMEOUT_MS = 20_000;

export function budgetFor(timeoutMs: number = DEFAULT_TIMEOUT_MS): Budget {
  return new Budget({ timeoutMs });
}

export function examine(draft: Draft, { timeoutMs, budget = budgetFor(timeoutMs), rated }: Effort): Exercise {
  const puzzle = normalizePuzzle(draft.puzzle);
  const { status, grids } = draft.solution
    ? { status: 'unique' as const, grids: [draft.solution] }
    : check(puzzle, { budget });
  if (status !== 'unique') return { ...creditsOf(draft), puzzle, status };
  const exercise: Exercise = { ...draft, puzzle, status, solution: grids[0] };
  if (!rated || draft.score !== undefined) return exercise;
  return withinBudget(
    () => {
      const { level, score } = grade(puzzle, { budget, solution: grids[0] });
      return { ...exercise, level, score };
    },
    () => exercise,
  );
}

/** `undefined` unless the puzzle is explained to its end in time. */
export function workOut(
  { puzzle }: Exercise,
  { style, lang, timeoutMs }: Pick<WalkthroughOptions, 'style' | 'lang' | 'timeoutMs'>,
): Move[] | undefined {
  const { status, moves } = walkthrough(puzzle, { style, lang, budget: budgetFor(timeoutMs) });
  return status === 'solved' ? moves : undefined;
}

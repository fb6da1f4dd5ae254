// Finds out what the pages say about a puzzle: its answer, its level and its steps.
import { grade } from '../explain/grade.ts';
import { foldSteps, type Passage } from '../explain/text/fold.ts';
import { Budget, withinBudget } from '../model/budget.ts';
import { normalizePuzzle } from '../model/validate.ts';
import { check } from '../solve/check.ts';
import { explain } from '../solve/explain.ts';
import type { Exercise, WorkedStep } from './exercise.ts';

/** A puzzle with whatever is known about it already. */
export type Draft = Omit<Exercise, 'status' | 'link' | 'steps'>;

export interface Effort {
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
  if (status !== 'unique') return { puzzle, status };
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

function paragraphsOf({ text, chain = [], conclusion }: Passage, depth: number): WorkedStep['paragraphs'] {
  return [
    ...text
      .split('\n')
      .map((line) =>
        line.startsWith('- ') ? { text: `• ${line.slice(2)}`, depth: depth + 1 } : { text: line, depth },
      ),
    ...chain.flatMap((link) => paragraphsOf(link, depth + 1)),
    ...(conclusion ? [{ text: conclusion, depth }] : []),
  ];
}

/** `undefined` unless the puzzle is explained to its end in time. */
export function workOut({ puzzle }: Exercise, timeoutMs?: number): WorkedStep[] | undefined {
  const { status, steps } = explain(puzzle, { budget: budgetFor(timeoutMs) });
  if (status !== 'solved') return undefined;
  return foldSteps(puzzle, steps).map((passage) => ({
    paragraphs: paragraphsOf(passage, 0),
    place: passage.steps.flatMap(({ place, leaves }) => [...place, ...leaves]),
    remove: passage.steps.flatMap(({ remove }) => remove),
  }));
}

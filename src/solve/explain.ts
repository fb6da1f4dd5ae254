import type { Puzzle } from '../data/puzzle.ts';
import { clashOfGivens, gridOfNotes, ranksOfGrid } from '../explain/position.ts';
import { Reasoner } from '../explain/reasoner.ts';
import { languageOf } from '../language/languages.ts';
import { compile } from '../model/board.ts';
import { Budget, withinBudget } from '../model/budget.ts';
import { tellHeadway } from '../model/headway.ts';
import type { Contradiction, ExplainOptions, Explanation, Step } from '../model/step.ts';
import { check } from './check.ts';

/** Takes every step that needs no assumption, and returns the contradiction that they reach, if any. */
function takeDirectSteps(reasoner: Reasoner, steps: Step[]): Contradiction | undefined {
  for (let deduction = reasoner.direct(); deduction; deduction = reasoner.direct()) {
    steps.push(reasoner.take(deduction));
    const contradiction = reasoner.contradiction(false);
    if (contradiction) return contradiction;
  }
  return reasoner.contradiction(true);
}

/** A whole solution in steps, the easiest available one each time. */
export function explain(puzzle: Puzzle, given?: ExplainOptions): Explanation {
  const options = given ?? {};
  const lang = languageOf(options.lang);
  const budget = Budget.from(options);
  const board = compile(puzzle);
  const reasoner = new Reasoner(board, { budget, lang, classic: options.classic });
  const { status, grids } = check(puzzle, { budget });
  const steps: Step[] = [];
  const ending = withinBudget<Pick<Explanation, 'status' | 'contradiction'>>(
    () => {
      if (status === 'unknown') return { status };
      if (status !== 'unique') {
        const contradiction = clashOfGivens(puzzle, lang) ?? takeDirectSteps(reasoner, steps);
        return contradiction ? { status, contradiction } : { status };
      }
      reasoner.learnSolution(ranksOfGrid(board, grids[0]));
      tellHeadway(budget, () => reasoner.notes);
      while (!reasoner.notes.isFilled()) steps.push(reasoner.take(reasoner.next()));
      return { status: 'solved' };
    },
    () => ({ status: status === 'unique' ? 'unknown' : status }),
  );
  return { ...ending, steps, grid: gridOfNotes(reasoner.notes) };
}

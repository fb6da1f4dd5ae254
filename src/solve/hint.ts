import type { Puzzle } from '../data/puzzle.ts';
import { nextDeduction, stepsToNextCell } from '../explain/next-cell.ts';
import { brokenRules, masksOfPlayer, mistakesAgainst, readPlayer } from '../explain/player.ts';
import { ranksOfGrid } from '../explain/position.ts';
import { Reasoner } from '../explain/reasoner.ts';
import { languageOf } from '../language/languages.ts';
import { compile } from '../model/board.ts';
import { Budget, withinBudget } from '../model/budget.ts';
import type { Hint, HintOptions } from '../model/step.ts';
import { check } from './check.ts';

/** The easiest next step from the player's own entries and notes, or their mistakes if they have any. */
export function hint(puzzle: Puzzle, given?: HintOptions): Hint {
  const options = given ?? {};
  const lang = languageOf(options.lang);
  const budget = Budget.from(options);
  const board = compile(puzzle);
  const player = readPlayer(board, options);
  const { status, grids } = check(puzzle, { budget });
  if (status === 'unsolvable' || grids.length === 0)
    return { status: status === 'unsolvable' ? status : 'unknown' };
  const mistake =
    status === 'unique' ? mistakesAgainst(grids[0], board, player, lang) : brokenRules(puzzle, player, lang);
  if (mistake) return mistake;
  if (player.open.length === 0) return { status: 'solved' };
  if (status !== 'unique') return { status };

  const solution = ranksOfGrid(board, grids[0]);
  const reasoner = new Reasoner(board, {
    budget,
    masks: masksOfPlayer(board, player),
    lang,
    classic: options.classic,
  });
  reasoner.learnSolution(solution);
  return withinBudget<Hint>(
    () => {
      if (player.candidates)
        return { status: 'step', step: reasoner.take(nextDeduction(reasoner, player.open)) };
      const steps = stepsToNextCell(reasoner, player.open, solution);
      return { status: 'step', step: steps[0], steps };
    },
    () => ({ status: 'unknown' }),
  );
}

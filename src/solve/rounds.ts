import type { Puzzle } from '../data/puzzle.ts';
import { candidatesOfNotes, clashOfGivens, gridOfNotes, ranksOfGrid } from '../explain/position.ts';
import { Reasoner } from '../explain/reasoner.ts';
import { takeRound } from '../explain/round.ts';
import { languageOf } from '../language/languages.ts';
import { compile } from '../model/board.ts';
import { Budget, withinBudget } from '../model/budget.ts';
import type { ExplainOptions, Round } from '../model/step.ts';
import { type CheckResult, check } from './check.ts';

/**
 * Solves in rounds, each applying the easiest technique everywhere it fits, and each worked out only when asked
 * for. The last has a status other than `step`. The budget's clock runs from the call, so also between rounds.
 */
export function* rounds(puzzle: Puzzle, given?: ExplainOptions): Generator<Round, void> {
  const options = given ?? {};
  const lang = languageOf(options.lang);
  const budget = Budget.from(options);
  const board = compile(puzzle);
  const reasoner = new Reasoner(board, { budget, lang, classic: options.classic });
  const { notes } = reasoner;
  const clash = clashOfGivens(puzzle, lang);
  let verdict: CheckResult | undefined;

  function nextRound(): Round {
    const candidates = candidatesOfNotes(notes);
    const direct = reasoner.direct();
    const contradiction = clash ?? reasoner.contradiction(!direct);
    if (contradiction) return { status: 'unsolvable', contradiction, candidates };
    if (!direct) {
      if (notes.isFilled()) return { status: 'solved', grid: gridOfNotes(notes), candidates };
      verdict ??= check(puzzle, { budget });
      if (verdict.status === 'unknown') return { status: 'unknown', candidates };
      if (verdict.status === 'multiple') return { status: 'multiple', grids: verdict.grids, candidates };
      if (verdict.status === 'unique') reasoner.learnSolution(ranksOfGrid(board, verdict.grids[0]));
    }
    const first = direct ?? reasoner.next();
    const steps = takeRound(reasoner, first);
    return { status: 'step', technique: first.technique, steps, candidates: candidatesOfNotes(notes) };
  }

  for (let round: Round | undefined; !round || round.status === 'step'; yield round) {
    round = withinBudget(nextRound, () => ({ status: 'unknown', candidates: candidatesOfNotes(notes) }));
  }
}

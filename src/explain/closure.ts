// How far a set of techniques gets, without words or counting. Every technique only gains from fewer
// candidates, so the order of work does not change the result, and neither does turning the puzzle.

import { LEVELS, type Level } from '../data/puzzle.ts';
import type { Technique } from '../data/techniques.ts';
import type { Board } from '../model/board.ts';
import { Trial } from './chains/trial.ts';
import { deadLine } from './core/conflict.ts';
import type { Rule } from './core/rule.ts';
import { type Layout, layoutOf } from './core/sites.ts';
import { rulesFor } from './rulebook.ts';

/** The direct techniques up to a level (so no proofs by contradiction), or the classic rules. */
export type Reach = Exclude<Level, 'extreme'> | 'classic';

export interface Progress {
  /** `solved` proves that there is exactly one solution, and `broken` that there is none. */
  status: 'solved' | 'stuck' | 'broken';
  /** For each cell, the ranks left. */
  candidates: Int32Array;
}

function isSingle({ id }: Technique): boolean {
  return id === 'exclusion' || id === 'hidden-single' || id === 'box-single';
}

function isAboutClues({ suits }: Technique): boolean {
  return suits === 'clues' || suits === 'counts' || suits === 'plain-counts' || suits === 'sums';
}

function isWithin(reach: Reach, { rule, level }: Technique): boolean {
  return reach === 'classic' ? rule !== undefined : LEVELS.indexOf(level) <= LEVELS.indexOf(reach);
}

function follow(
  layout: Layout,
  masks: ArrayLike<number>,
  analysesLines: boolean,
  rules: readonly Rule[],
): Trial {
  const trial = new Trial(layout, masks, analysesLines ? 'last' : 'never', rules);
  trial.noticeEverything();
  trial.follow();
  return trial;
}

/** The analysis of a clued line finds all that its subsets would. */
function offCluedLines(rule: Rule): Rule {
  const isSubset = /^(naked|hidden)-/.test(rule.id);
  return isSubset
    ? { ...rule, sites: (layout) => rule.sites(layout).filter(({ house }) => !layout.lineOf[house]) }
    : rule;
}

function closureOf(layout: Layout, reach: Reach, masks: ArrayLike<number>): Trial {
  const rules = (wanted: (technique: Technique) => boolean): Rule[] =>
    rulesFor(
      layout.board,
      'whole',
      (technique) => !isSingle(technique) && isWithin(reach, technique) && wanted(technique),
    );
  if (reach === 'easy' || reach === 'medium')
    return follow(
      layout,
      masks,
      false,
      rules(() => true),
    );
  // The bounds on a clue cost next to nothing, and leave the analysis of its line far less to do.
  const bounds = rulesFor(layout.board, 'whole', ({ id }) => id === 'distance-bound' || id === 'sum-bound');
  const bounded = follow(layout, masks, false, bounds);
  if (bounded.conflict) return bounded;
  return follow(
    layout,
    bounded.masks,
    true,
    rules((technique) => !isAboutClues(technique)).map(offCluedLines),
  );
}

/** Applies the techniques until none has more to say. It starts from `masks`, by default the givens. */
export function deduce(board: Board, reach: Reach, masks: ArrayLike<number> = board.candidates): Progress {
  const trial = closureOf(layoutOf(board), reach, masks);
  const isFilled = trial.isFilled();
  const isBroken = trial.conflict ?? (isFilled && deadLine(trial));
  return { status: isBroken ? 'broken' : isFilled ? 'solved' : 'stuck', candidates: trial.masks };
}

// How far a set of techniques gets, without words or counting. Every technique only gains from fewer
// candidates, so the order of work does not change the result, and neither does turning the puzzle.

import { LEVELS, type Level } from '../data/puzzle.ts';
import type { Board } from '../model/board.ts';
import { RULES } from '../model/rules.ts';
import type { Technique } from '../model/techniques.ts';
import { Trial } from './chains/trial.ts';
import { unmetDemand } from './core/conflict.ts';
import type { Finder } from './core/finder.ts';
import { type Atlas, atlasOf } from './core/sites.ts';
import { findersFor } from './repertoire.ts';

/** The techniques up to a level, but for the dear ones and proofs by contradiction, or the classic finders. */
export type Reach = Exclude<Level, 'extreme'> | 'classic';

export interface Closure {
  /** `solved` proves that there is exactly one solution, and `broken` that there is none. */
  status: 'solved' | 'stuck' | 'broken';
  /** For each cell, the ranks left. */
  candidates: Int32Array;
}

function isSingle({ id }: Technique): boolean {
  return id === 'exclusion' || id === 'hidden-single' || id === 'box-single';
}

/** The analysis of a line finds all that these would. */
function isAboutClues({ suits }: Technique): boolean {
  return (
    suits === 'clues' || suits.endsWith('counts') || RULES.some(({ id, clues }) => clues && id === suits)
  );
}

function isWithin(reach: Reach, { rule, level }: Technique): boolean {
  return reach === 'classic' ? rule !== undefined : LEVELS.indexOf(level) <= LEVELS.indexOf(reach);
}

function follow(
  atlas: Atlas,
  masks: ArrayLike<number>,
  analysesLines: boolean,
  finders: readonly Finder[],
): Trial {
  const trial = new Trial(atlas, masks, analysesLines ? 'last' : 'never', finders);
  trial.noticeEverything();
  trial.follow();
  return trial;
}

/** The analysis of a clued line finds all that its subsets would. */
function offCluedLines(finder: Finder): Finder {
  const isSubset = /^(naked|hidden)-/.test(finder.id);
  return isSubset
    ? { ...finder, sites: (atlas) => finder.sites(atlas).filter(({ house }) => !atlas.lineOf[house]) }
    : finder;
}

/** It keeps its techniques: after more candidates have gone, `follow` brings it up to date. */
export function closureOf(atlas: Atlas, reach: Reach, masks: ArrayLike<number>): Trial {
  const finders = (wanted: (technique: Technique) => boolean): Finder[] =>
    findersFor(
      atlas.board,
      'whole',
      (technique) => !isSingle(technique) && isWithin(reach, technique) && wanted(technique),
    ).filter(({ isDear }) => !isDear);
  if (reach === 'easy' || reach === 'medium')
    return follow(
      atlas,
      masks,
      false,
      finders(() => true),
    );
  // The bounds on a clue cost next to nothing, and leave the analysis of its line far less to do.
  const bounds = findersFor(atlas.board, 'whole', ({ id }) => id.endsWith('-bound'));
  const bounded = follow(atlas, masks, false, bounds);
  if (bounded.conflict) return bounded;
  return follow(
    atlas,
    bounded.masks,
    true,
    finders((technique) => !isAboutClues(technique)).map(offCluedLines),
  );
}

/** Applies the techniques until none has more to say. It starts from `masks`, by default the givens. */
export function deduce(board: Board, reach: Reach, masks: ArrayLike<number> = board.candidates): Closure {
  const trial = closureOf(atlasOf(board), reach, masks);
  const isFilled = trial.isFilled();
  const isBroken = trial.conflict ?? (isFilled && unmetDemand(trial.atlas, trial.masks));
  return { status: isBroken ? 'broken' : isFilled ? 'solved' : 'stuck', candidates: trial.masks };
}

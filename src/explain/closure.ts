// How far a set of techniques gets, without words or counting. Every technique only gains from fewer
// candidates, so the order of work does not change the result, and neither does turning the puzzle.

import { LEVELS, type Level } from '../data/puzzle.ts';
import type { Board } from '../model/board.ts';
import { RULES, ruleIdsOf } from '../model/rules.ts';
import type { Technique } from '../model/techniques.ts';
import { type LineTiming, Trial } from './chains/trial.ts';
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
  timing: LineTiming,
  finders: readonly Finder[],
): Trial {
  const trial = new Trial(atlas, masks, timing, finders);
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

/** The finders of a closure, which only the rules and the presence of clues decide. */
interface Stages {
  /** The bounds on a clue cost next to nothing, and leave the analysis of its line far less to do. */
  bounds: Finder[];
  finders: Finder[];
}

const knownStages = new Map<string, Stages>();

function analysesLines(reach: Reach): boolean {
  return reach !== 'easy' && reach !== 'medium';
}

function listStages(board: Board, reach: Reach): Stages {
  const finders = findersFor(
    board,
    'whole',
    (technique) =>
      !isSingle(technique) &&
      isWithin(reach, technique) &&
      !(analysesLines(reach) && isAboutClues(technique)),
  ).filter(({ isDear }) => !isDear);
  return analysesLines(reach)
    ? {
        bounds: findersFor(board, 'whole', ({ id }) => id.endsWith('-bound')),
        finders: finders.map(offCluedLines),
      }
    : { bounds: [], finders };
}

/** It keeps its techniques: after more candidates have gone, `follow` brings it up to date. */
export function closureOf(atlas: Atlas, reach: Reach, masks: ArrayLike<number>): Trial {
  const { board } = atlas;
  const key = `${reach} ${atlas.lines.length > 0} ${ruleIdsOf(board.puzzle)}`;
  const stages = knownStages.get(key) ?? listStages(board, reach);
  knownStages.set(key, stages);
  const bounded = stages.bounds.length > 0 ? follow(atlas, masks, 'never', stages.bounds) : undefined;
  if (bounded?.conflict) return bounded;
  return follow(atlas, bounded?.masks ?? masks, analysesLines(reach) ? 'last' : 'never', stages.finders);
}

/** Applies the techniques until none has more to say. It starts from `masks`, by default the givens. */
export function deduce(board: Board, reach: Reach, masks: ArrayLike<number> = board.candidates): Closure {
  const trial = closureOf(atlasOf(board), reach, masks);
  const isFilled = trial.isFilled();
  const isBroken = trial.conflict ?? (isFilled && unmetDemand(trial.atlas, trial.masks));
  return { status: isBroken ? 'broken' : isFilled ? 'solved' : 'stuck', candidates: trial.masks };
}

// A score is a level's band, and a place in that band by the effort of the whole solve. A single costs 1.

import { LEVELS, type Level } from '../../data/puzzle.ts';
import type { TechniqueId } from '../../data/techniques.ts';
import { listTechniques } from '../../model/techniques.ts';
import type { GradedMove } from './moves.ts';

export interface Solve {
  level: Level;
  moves: readonly GradedMove[];
  /** The cells looked through to find the singles. */
  search: number;
  /** The wrong candidates that are left, where grading stopped early. */
  doubts: number;
}

/** Each level has a band of scores this wide, so a score tells its level. */
const SCORES_PER_LEVEL = 200;
/** The effort at which a score is halfway through its level's band. */
const MIDDLE_EFFORT: Record<Level, number> = {
  easy: 220,
  medium: 380,
  hard: 600,
  expert: 1000,
  extreme: 2400,
};

const MOVE_EFFORT: Record<Level, number> = { easy: 1, medium: 5, hard: 12, expert: 25, extreme: 1000 };
const EXCLUSION_EFFORT = 0.25;
/** The expert's patterns span a wide range, so each costs this much more than the one before it. */
const EFFORT_PER_PATTERN = 2;
/** For each unit of a chain's length. Links can be seen in the notes; what follows a supposition is held in the head. */
const EFFORT_PER_LINK = 12;
const EFFORT_PER_SUPPOSED_STEP = 20;
const EFFORT_PER_CELL_SEARCHED = 0.5;
const EFFORT_PER_DOUBT = 12;
/** People judge a puzzle by its crux, so the hardest move counts this many times more. */
const WEIGHT_OF_CRUX = 4;

let efforts: Map<TechniqueId, number> | undefined;

function effortsOfTechniques(): Map<TechniqueId, number> {
  let patterns = 0;
  return new Map(
    listTechniques().map(({ id, level }) => [
      id,
      id === 'exclusion'
        ? EXCLUSION_EFFORT
        : MOVE_EFFORT[level] + (level === 'expert' ? EFFORT_PER_PATTERN * patterns++ : 0),
    ]),
  );
}

function effortOf({ technique, length }: GradedMove): number {
  efforts ??= effortsOfTechniques();
  const perUnit = technique === 'chain' ? EFFORT_PER_SUPPOSED_STEP : EFFORT_PER_LINK;
  return (efforts.get(technique) ?? 0) + perUnit * length;
}

export function scoreOf({ level, moves, search, doubts }: Solve): number {
  const each = moves.map(effortOf);
  const effort =
    each.reduce((sum, one) => sum + one, 0) +
    WEIGHT_OF_CRUX * each.reduce((most, one) => Math.max(most, one), 0) +
    EFFORT_PER_CELL_SEARCHED * search +
    EFFORT_PER_DOUBT * doubts;
  return Math.floor(SCORES_PER_LEVEL * (LEVELS.indexOf(level) + effort / (effort + MIDDLE_EFFORT[level])));
}

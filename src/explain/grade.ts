// Levels and scores, without words. The hardest move sets the level, and the effort of all the work the score.

import { type Grid, LEVELS, type Level, type Puzzle } from '../data/puzzle.ts';
import { bitCount } from '../model/bits.ts';
import { type Board, compile, givenMasks, rankOf } from '../model/board.ts';
import { Budget } from '../model/budget.ts';
import { tellHeadway } from '../model/headway.ts';
import { canonicalSymmetry, transformPuzzle } from '../model/symmetry.ts';
import { listTechniques } from '../model/techniques.ts';
import { transformGrid } from '../model/turn.ts';
import type { ChainContext } from './chains/search.ts';
import { closureOf, deduce } from './closure.ts';
import { unmetDemand } from './core/conflict.ts';
import { Notes } from './core/notes.ts';
import { atlasOf } from './core/sites.ts';
import { type GradedMove, GradedPath } from './grading/moves.ts';
import { searchEffort } from './grading/scarcity.ts';
import { scoreOf } from './grading/score.ts';
import { findersFor } from './repertoire.ts';

export interface Grade {
  level: Level;
  score: number;
  techniques: Record<string, number>;
}

export interface GradeOptions {
  budget?: Budget;
  /** The solution, once it is proved to be the only one. Without it, no pattern that rests on that is used. */
  solution?: Grid;
}

/** Where no plain proof by contradiction exists, grading stops. */
const BEYOND: GradedMove = { technique: 'nested-chain', losses: [], level: 'extreme', length: 0 };

/** An extreme puzzle is followed through this many chains. On a large board they are slow to find. */
function maxChainsIfExtreme({ size }: Board): number {
  return size <= 9 ? 16 : 1;
}

/** Which chain is found first depends on the order of the cells, so all orientations are graded as the same one. */
function canonicalContext(
  puzzle: Puzzle,
  symmetry: number,
  { budget = new Budget(), solution }: GradeOptions,
): ChainContext {
  const board = compile(transformPuzzle(puzzle, symmetry));
  const ranks =
    solution && transformGrid(solution, symmetry).flatMap((row) => row.map((value) => rankOf(board, value)));
  return { atlas: atlasOf(board), budget, solution: ranks };
}

function countTechniques(moves: readonly GradedMove[]): Record<string, number> {
  const counts = new Map<string, number>();
  for (const { technique } of moves) counts.set(technique, (counts.get(technique) ?? 0) + 1);
  const used = listTechniques().filter(({ id }) => counts.has(id));
  return Object.fromEntries(used.map(({ id }) => [id, counts.get(id) ?? 0]));
}

/** Grades a puzzle that has exactly one solution, by solving it with the easiest step each time. */
export function grade(puzzle: Puzzle, options: GradeOptions = {}): Grade {
  const context = canonicalContext(puzzle, canonicalSymmetry(puzzle), options);
  const { board } = context.atlas;
  const notes = new Notes(board, givenMasks(board));
  const path = new GradedPath(notes, context, findersFor(board, 'whole'));
  const moves: GradedMove[] = [];
  let level: Level = 'easy';
  tellHeadway(context.budget, () => notes);
  while (!notes.isFilled() && (level !== 'extreme' || path.chains < maxChainsIfExtreme(board))) {
    const move = path.direct() ?? path.supposed('near') ?? path.supposed('far') ?? BEYOND;
    moves.push(move);
    if (LEVELS.indexOf(move.level) > LEVELS.indexOf(level)) level = move.level;
    if (move === BEYOND) break;
    notes.apply(move.losses);
  }
  const search = searchEffort(
    board,
    moves.filter(({ technique }) => technique !== 'exclusion').map(({ losses }) => losses),
  );
  const doubts = notes.masks.reduce((sum, mask) => sum + bitCount(mask) - 1, 0);
  return { level, score: scoreOf({ level, moves, search, doubts }), techniques: countTechniques(moves) };
}

/**
 * Whether an expert's patterns and chains finish a board, from what the hard techniques leave of it. It takes the
 * path of `grade`, but the easy parts at speed.
 */
function yieldsToExpert({ puzzle, size }: Board, masks: Int32Array, options: GradeOptions): boolean {
  const symmetry = canonicalSymmetry(puzzle);
  const context = canonicalContext(puzzle, symmetry, options);
  const { atlas } = context;
  const rows = Array.from({ length: masks.length / size }, (_, row) => [
    ...masks.subarray(row * size, (row + 1) * size),
  ]);
  const trial = closureOf(atlas, 'hard', transformGrid(rows, symmetry).flat());
  const finders = findersFor(atlas.board, 'whole', ({ level }) => level === 'expert');
  const path = new GradedPath(trial, context, finders);
  while (!trial.follow() && !trial.isFilled()) {
    const move = path.direct() ?? (path.hasExpertChainsLeft ? path.supposed('near') : undefined);
    if (move?.level !== 'expert') return false;
    trial.apply(move.losses);
  }
  return !trial.conflict && !unmetDemand(atlas, trial.masks);
}

/**
 * Whether a board can be solved at this level or an easier one, or with the classic rules. It is much quicker than
 * `grade`, and agrees with it. Without a `solution` it takes any board: a yes proves that there is exactly one.
 */
export function solvesWithin(
  board: Board,
  reach: Exclude<Level, 'extreme'> | 'classic',
  options: GradeOptions = {},
): boolean {
  const { status, candidates } = deduce(board, reach === 'expert' ? 'hard' : reach);
  return (
    status === 'solved' ||
    (status === 'stuck' && reach === 'expert' && yieldsToExpert(board, candidates, options))
  );
}

/** The level alone, as quickly as it can be had. `extreme` says nothing about the number of solutions. */
export function levelOf(board: Board, options: GradeOptions = {}): Level {
  let masks: Int32Array = Int32Array.from(board.candidates);
  for (const level of ['easy', 'medium', 'hard'] as const) {
    const { status, candidates } = deduce(board, level, masks);
    if (status !== 'stuck') return status === 'solved' ? level : 'extreme';
    masks = candidates;
  }
  return yieldsToExpert(board, masks, options) ? 'expert' : 'extreme';
}

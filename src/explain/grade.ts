// Levels and scores, without words.

import { type Grid, LEVELS, type Level, type Puzzle } from '../data/puzzle.ts';
import type { TechniqueId } from '../data/techniques.ts';
import { bitCount } from '../model/bits.ts';
import { type Board, compile, rankOf } from '../model/board.ts';
import { Budget } from '../model/budget.ts';
import { tellHeadway } from '../model/headway.ts';
import { canonicalSymmetry, transformPuzzle } from '../model/symmetry.ts';
import { listTechniques, techniqueOf } from '../model/techniques.ts';
import { transformGrid } from '../model/turn.ts';
import type { Proof } from './chains/proof.ts';
import { type ChainContext, shortestProof } from './chains/search.ts';
import { deduce } from './closure.ts';
import type { Deduction } from './core/finder.ts';
import { Notes } from './core/notes.ts';
import { Scanner } from './core/scanner.ts';
import { atlasOf } from './core/sites.ts';
import { findersFor } from './repertoire.ts';

export interface Grade {
  level: Level;
  score: number;
  techniques: Record<string, number>;
}

export interface GradeOptions {
  budget?: Budget;
  /** Knowing it saves time, and changes nothing else. */
  solution?: Grid;
}

/** An expert puzzle needs at most this many proofs by contradiction, none longer or costlier than this. */
const EXPERT_CHAINS = { count: 4, length: 4, cost: 7 } as const;

/** Each level has a band of scores this wide, so a score tells its level. */
const SCORES_PER_LEVEL = 200;

/** The effort at which a score is halfway through its level's band. */
const MIDDLE_EFFORT: Record<Level, number> = { easy: 50, medium: 110, hard: 220, expert: 380, extreme: 900 };
const STEP_EFFORT: Record<Level, number> = { easy: 1, medium: 5, hard: 12, expert: 25, extreme: 100 };
const EXCLUSION_EFFORT = 0.25;
const EFFORT_PER_CHAIN_COST = 6;
/** Where grading stops early, each candidate still to be removed is charged this much. */
const EFFORT_PER_CANDIDATE_LEFT = 12;

/** An extreme puzzle is followed through this many chains. On a large board they are slow to find. */
function maxChainsIfExtreme({ size }: Board): number {
  return size <= 9 ? 16 : 1;
}

function isExpertChain(proof: Proof, chainsSoFar: number): boolean {
  return (
    chainsSoFar < EXPERT_CHAINS.count &&
    proof.length <= EXPERT_CHAINS.length &&
    proof.cost <= EXPERT_CHAINS.cost
  );
}

/** Which chain is found first depends on the order of the cells, so all orientations are graded as the same one. */
function canonicalContext(puzzle: Puzzle, { budget = new Budget(), solution }: GradeOptions): ChainContext {
  const symmetry = canonicalSymmetry(puzzle);
  const board = compile(transformPuzzle(puzzle, symmetry));
  const ranks =
    solution && transformGrid(solution, symmetry).flatMap((row) => row.map((value) => rankOf(board, value)));
  return { atlas: atlasOf(board), budget, solution: ranks };
}

class Tally {
  level: Level = 'easy';
  effort = 0;
  private readonly counts = new Map<TechniqueId, number>();

  count(id: TechniqueId): number {
    return this.counts.get(id) ?? 0;
  }

  add(id: TechniqueId, effort: number = 0, level: Level = techniqueOf(id).level): void {
    this.counts.set(id, this.count(id) + 1);
    this.effort += effort + (id === 'exclusion' ? EXCLUSION_EFFORT : STEP_EFFORT[techniqueOf(id).level]);
    if (LEVELS.indexOf(level) > LEVELS.indexOf(this.level)) this.level = level;
  }

  grade(): Grade {
    const { level, effort } = this;
    const share = effort / (effort + MIDDLE_EFFORT[level]);
    const used = listTechniques().filter(({ id }) => this.counts.has(id));
    return {
      level,
      score: Math.floor(SCORES_PER_LEVEL * (LEVELS.indexOf(level) + share)),
      techniques: Object.fromEntries(used.map(({ id }) => [id, this.count(id)])),
    };
  }
}

/** Grades a puzzle that has exactly one solution, by solving it with the easiest step each time. */
export function grade(puzzle: Puzzle, options: GradeOptions = {}): Grade {
  const context = canonicalContext(puzzle, options);
  const { board } = context.atlas;
  const notes = new Notes(board);
  const scanner = new Scanner(notes, context.atlas, findersFor(board, 'whole'));
  const tally = new Tally();
  tellHeadway(context.budget, () => notes);
  while (!notes.isFilled()) {
    context.budget.checkTime();
    const deduction: Deduction | undefined = scanner.next();
    if (deduction) {
      tally.add(deduction.technique);
      notes.apply(deduction.losses);
      continue;
    }
    if (tally.level === 'extreme' && tally.count('chain') >= maxChainsIfExtreme(board)) break;
    const proof = shortestProof(notes, context);
    if (!proof) {
      tally.add('nested-chain', MIDDLE_EFFORT.extreme);
      break;
    }
    tally.add(
      'chain',
      EFFORT_PER_CHAIN_COST * proof.cost,
      isExpertChain(proof, tally.count('chain')) ? 'expert' : 'extreme',
    );
    notes.remove(proof.cell, 1 << proof.rank);
  }
  tally.effort += EFFORT_PER_CANDIDATE_LEFT * notes.masks.reduce((sum, mask) => sum + bitCount(mask) - 1, 0);
  return tally.grade();
}

/** Whether the chains allowed to an expert finish a puzzle. It follows the same path as `grade`. */
function yieldsToExpertChains(puzzle: Puzzle, options: GradeOptions): boolean {
  const context = canonicalContext(puzzle, options);
  const { board } = context.atlas;
  let progress = deduce(board, 'expert');
  for (let chains = 0; progress.status === 'stuck' && chains < EXPERT_CHAINS.count; chains++) {
    const notes = new Notes(board, progress.candidates);
    const proof = shortestProof(notes, context);
    if (!proof || !isExpertChain(proof, chains)) return false;
    notes.remove(proof.cell, 1 << proof.rank);
    progress = deduce(board, 'expert', notes.masks);
  }
  return progress.status === 'solved';
}

/**
 * Whether a board can be solved at this level or an easier one, or with the classic rules. It is much quicker than
 * `grade`, agrees with it, and takes any board: a yes proves that there is exactly one solution.
 */
export function solvesWithin(
  board: Board,
  reach: Exclude<Level, 'extreme'> | 'classic',
  options: GradeOptions = {},
): boolean {
  const { status } = deduce(board, reach);
  return (
    status === 'solved' ||
    (status === 'stuck' && reach === 'expert' && yieldsToExpertChains(board.puzzle, options))
  );
}

/** The level alone, as quickly as it can be had. `extreme` says nothing about the number of solutions. */
export function levelOf(board: Board, options: GradeOptions = {}): Level {
  let masks: ArrayLike<number> = board.candidates;
  for (const level of ['easy', 'medium', 'hard', 'expert'] as const) {
    const { status, candidates } = deduce(board, level, masks);
    if (status !== 'stuck') return status === 'solved' ? level : 'extreme';
    masks = candidates;
  }
  return yieldsToExpertChains(board.puzzle, options) ? 'expert' : 'extreme';
}

import { lowestBit } from '../model/bits.ts';
import type { Board, Filling } from '../model/board.ts';
import type { Budget } from '../model/budget.ts';
import { Brancher } from './brancher.ts';
import { Causes } from './causes.ts';
import { Learner } from './learner.ts';
import { PERMANENT } from './propagators/clauses.ts';
import { Propagators } from './propagators/propagators.ts';
import { GUESS, Trail } from './trail.ts';

const RESTART_UNIT = 100;
// The store of clauses is halved whenever it reaches a limit, which rises only so far.
const FIRST_CLAUSE_LIMIT = 1000;
const CLAUSE_LIMIT_STEP = 200;
const LAST_CLAUSE_LIMIT = 20_000;

/** 1 1 2 1 1 2 4 1 1 2 …, counting from 1. */
function luby(index: number): number {
  const half = 1 << (31 - Math.clz32(index));
  return index === 2 * half - 1 ? half : luby(index - half + 1);
}

/** Conflict-driven search. After each solution, call `exclude` or `moveOn` before searching further. */
export class Solver {
  private readonly trail: Trail;
  private readonly propagators: Propagators;
  private readonly brancher: Brancher;
  private readonly learner: Learner;
  private readonly budget: Budget;
  private isExhausted: boolean;
  /** For each level that the search may not leave, whether the other side of its guess is already searched. */
  private readonly pinned: boolean[] = [];
  private restarts = 0;
  private conflictsToRestart = RESTART_UNIT;
  private clauseLimit = FIRST_CLAUSE_LIMIT;

  constructor(board: Board, budget: Budget) {
    this.trail = new Trail(board);
    this.propagators = new Propagators(board, this.trail, budget);
    this.brancher = new Brancher(board, this.trail);
    this.learner = new Learner(this.trail, this.propagators, this.brancher);
    this.budget = budget;
    this.isExhausted = !board.candidates.every((ranks, cell) => this.trail.narrow(cell, ranks, GUESS));
  }

  /** The next solution, if there is one. */
  search(): Filling | undefined {
    while (!this.isExhausted) {
      this.budget.checkTime();
      if (!this.propagators.propagate()) this.learn();
      else if (this.conflictsToRestart <= 0) this.restart();
      else if (this.brancher.guess()) this.budget.spend();
      else return this.trail.candidates.map(lowestBit);
    }
    return undefined;
  }

  /** Rules out the solution just found by a clause, which leaves the search free but takes memory. */
  exclude(): void {
    const { trail } = this;
    const clause = new Causes(trail);
    for (let level = trail.level; level > 0; level--) {
      const cell = trail.cellAt[trail.levelStart[level]];
      clause.add(cell, ~trail.candidates[cell]);
    }
    if (clause.length === 0) this.isExhausted = true;
    else this.assert(clause, PERMANENT, trail.level - 1);
  }

  /** Leaves the part of the search below `level` for good, as plain backtracking would. It takes no memory. */
  moveOn(level: number = this.trail.level): void {
    const { trail, pinned } = this;
    let open = level;
    while (open > 0 && pinned[open - 1]) open--;
    if (open === 0) {
      this.isExhausted = true;
      return;
    }
    const guess = trail.levelStart[open];
    this.propagators.backtrackTo(open - 1);
    trail.guess(trail.cellAt[guess], trail.lostAt[guess]);
    while (pinned.length < open) pinned.push(false);
    pinned.length = open;
    pinned[open - 1] = true;
  }

  private learn(): void {
    const { trail, learner } = this;
    if (trail.level <= this.pinned.length) {
      this.moveOn();
      return;
    }
    const level = learner.analyze();
    this.brancher.afterConflict();
    this.conflictsToRestart--;
    if (level <= this.pinned.length) {
      this.moveOn(level);
      return;
    }
    const { clause, glue } = learner;
    const jumpLevel =
      clause.length > 1 ? trail.levelAt[trail.timeOfLoss(clause.cells[1], clause.ranks[1])] : 0;
    this.assert(clause, glue, Math.max(jumpLevel, this.pinned.length));
    if (this.propagators.clauses.count < this.clauseLimit) return;
    this.propagators.clauses.forgetHalf();
    this.clauseLimit = Math.min(LAST_CLAUSE_LIMIT, this.clauseLimit + CLAUSE_LIMIT_STEP);
  }

  /** Goes back to a level where only the clause's first literal is possible, and makes that true. */
  private assert(clause: Causes, glue: number, level: number): void {
    this.propagators.backtrackTo(level);
    this.trail.narrow(clause.cells[0], clause.ranks[0], this.propagators.clauses.add(clause, glue));
  }

  private restart(): void {
    this.propagators.backtrackTo(this.pinned.length);
    this.conflictsToRestart = RESTART_UNIT * luby(++this.restarts);
  }
}

import { Agenda } from '../../model/agenda.ts';
import { hasAtMostOneBit } from '../../model/bits.ts';
import { type Board, withLinesAsConstraints } from '../../model/board.ts';
import type { Budget } from '../../model/budget.ts';
import type { Causes } from '../causes.ts';
import { fastestRecords } from '../records/fastest.ts';
import {
  CLAUSE,
  CONSTRAINT,
  detailOf,
  ONLY_PLACE,
  PEER,
  propagatorOf,
  SIGHT_BY_CELL,
  SIGHT_BY_RANK,
  type Trail,
} from '../trail.ts';
import { Clauses } from './clauses.ts';
import { Constraints } from './constraints.ts';
import { Matching } from './matching.ts';
import { Sight, sightAccepts } from './sight.ts';
import { Singles } from './singles.ts';

/** More than the houses of any board, and than its views. */
const MOST_HOUSES = 256;

/** Runs all the propagators, cheapest first, and asks the right one for the grounds of a deduction. */
export class Propagators {
  readonly clauses: Clauses;
  private readonly trail: Trail;
  private readonly singles: Singles;
  private readonly sight: Sight;
  private readonly matching: Matching;
  private readonly constraints: Constraints;
  private readonly changedConstraints: Agenda;
  private readonly viewsByCell = new Agenda(MOST_HOUSES);
  private readonly viewsByRank = new Agenda(MOST_HOUSES);
  private readonly houses = new Agenda(MOST_HOUSES);
  /** The first entry of the trail that each has not heard of. Singles find most contradictions, sparing the rest. */
  private nextForSingles = 0;
  private nextForClauses = 0;
  private nextForOthers = 0;

  constructor(given: Board, trail: Trail, budget?: Budget) {
    const board = sightAccepts(given) ? given : withLinesAsConstraints(given);
    this.trail = trail;
    this.clauses = new Clauses(trail);
    this.singles = new Singles(board, trail);
    this.sight = new Sight(board, trail, fastestRecords());
    this.matching = new Matching(board, trail);
    this.constraints = new Constraints(board.constraints, trail, budget);
    this.changedConstraints = new Agenda(this.constraints.all.length);
    for (const index of this.constraints.all.keys()) this.changedConstraints.add(index);
    for (let house = 0; house < board.geometry.houses.length; house++) this.schedule(house * 32, -1, 0);
  }

  /** Deduces all it can. False means a contradiction, which the trail then describes. */
  propagate(): boolean {
    const { trail, sight, changedConstraints, viewsByCell, viewsByRank, houses } = this;
    for (let consistent = true; consistent; ) {
      if (this.nextForSingles < trail.length) consistent = this.singles.follow(this.nextForSingles++);
      else if (this.nextForClauses < trail.length) consistent = this.clauses.follow(this.nextForClauses++);
      else if (this.nextForOthers < trail.length) this.announce(this.nextForOthers++);
      else if (!changedConstraints.isEmpty) consistent = this.constraints.filter(changedConstraints.take());
      else if (!viewsByCell.isEmpty) consistent = sight.filterByCell(viewsByCell.take());
      else if (!houses.isEmpty) consistent = this.matching.filter(houses.take());
      else if (!viewsByRank.isEmpty) consistent = sight.filterByRank(viewsByRank.take());
      else return true;
    }
    changedConstraints.clear();
    viewsByCell.clear();
    viewsByRank.clear();
    houses.clear();
    return false;
  }

  backtrackTo(level: number): void {
    this.trail.backtrackTo(level);
    const { length } = this.trail;
    this.nextForSingles = Math.min(this.nextForSingles, length);
    this.nextForClauses = Math.min(this.nextForClauses, length);
    this.nextForOthers = Math.min(this.nextForOthers, length);
  }

  /**
   * Adds the losses, all from before `time`, that made the cell lose `lost`, or that made the propagator fail if there
   * is no cell. Returns the ranks which those causes alone leave to the cell.
   */
  explain(reason: number, cell: number, lost: number, time: number, causes: Causes): number {
    const detail = detailOf(reason);
    switch (propagatorOf(reason)) {
      case PEER:
        return this.singles.explainPeer(detail, causes);
      case ONLY_PLACE:
        return this.singles.explainOnlyPlace(detail, cell, causes);
      case CLAUSE:
        return this.clauses.explain(detail, cell, causes);
      case SIGHT_BY_CELL:
        return this.sight.explainByCell(detail, cell, lost, time, causes);
      case SIGHT_BY_RANK:
        return this.sight.explainByRank(detail, cell, lost, time, causes);
      case CONSTRAINT:
        return this.constraints.explain(detail, cell, lost, time, causes);
      default:
        return this.matching.explain(detail, cell, time, causes);
    }
  }

  private announce(entry: number): void {
    const { trail } = this;
    const cell = trail.cellAt[entry];
    const lost = trail.lostAt[entry];
    for (let at = trail.firstSeat[cell]; at < trail.firstSeat[cell + 1]; at++)
      this.schedule(trail.seats[at], lost, trail.candidates[cell]);
    const constraints = this.constraints.ofCell[cell];
    for (let at = 0; at < constraints.length; at++) this.changedConstraints.add(constraints[at]);
  }

  /** A clue hears of a loss only if it could have been seen, or if the cell has nothing left to hide. */
  private schedule(seat: number, lost: number, kept: number): void {
    const house = seat >> 5;
    // A cell with more candidates seldom completes a Hall set, and the house has its turn when any is decided.
    if (hasAtMostOneBit(kept & (kept - 1)) || this.trail.level === 0) this.houses.add(house);
    for (let view = house * 2; view < house * 2 + 2; view++) {
      const visible = this.sight.visible[view * 32 + (seat & 31)];
      if ((lost & visible) === 0 && (kept & ~visible) !== 0) continue;
      if (this.sight.clues[view] === 0) continue;
      if (this.sight.readsByCell) this.viewsByCell.add(view);
      this.viewsByRank.add(view);
    }
  }
}

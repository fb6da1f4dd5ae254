import type { Board } from '../../model/board.ts';
import type { Causes } from '../causes.ts';
import { fastestRecords } from '../records/fastest.ts';
import {
  CLAUSE,
  detailOf,
  ONLY_PLACE,
  PEER,
  ruleOf,
  SIGHT_BY_CELL,
  SIGHT_BY_RANK,
  type Trail,
} from '../trail.ts';
import { Clauses } from './clauses.ts';
import { Matching } from './matching.ts';
import { Sight } from './sight.ts';
import { Singles } from './singles.ts';

/** Numbers below 256 that wait their turn, each at most once. */
class Agenda {
  private readonly ring = new Uint8Array(256);
  private readonly waiting = new Uint8Array(256);
  private head = 0;
  private tail = 0;

  get isEmpty(): boolean {
    return this.head === this.tail;
  }

  add(item: number): void {
    if (this.waiting[item]) return;
    this.waiting[item] = 1;
    this.ring[this.tail] = item;
    this.tail = (this.tail + 1) & 255;
  }

  take(): number {
    const item = this.ring[this.head];
    this.head = (this.head + 1) & 255;
    this.waiting[item] = 0;
    return item;
  }

  clear(): void {
    while (!this.isEmpty) this.take();
  }
}

/** Runs all the rules, cheapest first, and asks the right one for the grounds of a deduction. */
export class Rules {
  readonly clauses: Clauses;
  private readonly trail: Trail;
  private readonly singles: Singles;
  private readonly sight: Sight;
  private readonly matching: Matching;
  private readonly changedHouses = new Agenda();
  private readonly viewsByCell = new Agenda();
  private readonly viewsByRank = new Agenda();
  private readonly houses = new Agenda();
  /** The first entry of the trail that the rules have not heard of. */
  private next = 0;

  constructor(board: Board, trail: Trail) {
    this.trail = trail;
    this.clauses = new Clauses(trail);
    this.singles = new Singles(board, trail);
    this.sight = new Sight(board, trail, fastestRecords());
    this.matching = new Matching(board, trail);
    for (let house = 0; house < board.geometry.houses.length; house++) this.schedule(house);
  }

  /** Deduces all it can. False means a contradiction, which the trail then describes. */
  propagate(): boolean {
    const { trail, sight, changedHouses, viewsByCell, viewsByRank, houses } = this;
    for (let consistent = true; consistent; ) {
      if (this.next < trail.length) consistent = this.announce(this.next++);
      else if (!changedHouses.isEmpty) this.schedule(changedHouses.take());
      else if (!viewsByCell.isEmpty) consistent = sight.filterByCell(viewsByCell.take());
      else if (!viewsByRank.isEmpty) consistent = sight.filterByRank(viewsByRank.take());
      else if (!houses.isEmpty) consistent = this.matching.filter(houses.take());
      else return true;
    }
    changedHouses.clear();
    viewsByCell.clear();
    viewsByRank.clear();
    houses.clear();
    return false;
  }

  backtrackTo(level: number): void {
    this.trail.backtrackTo(level);
    this.next = Math.min(this.next, this.trail.length);
  }

  /**
   * Adds the losses, all from before `time`, that made the cell lose `lost`, or that made the rule fail if there
   * is no cell. Returns the ranks which those causes alone leave to the cell.
   */
  explain(reason: number, cell: number, lost: number, time: number, causes: Causes): number {
    const detail = detailOf(reason);
    switch (ruleOf(reason)) {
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
      default:
        return this.matching.explain(detail, cell, time, causes);
    }
  }

  private announce(entry: number): boolean {
    const { trail, singles } = this;
    const cell = trail.cellAt[entry];
    if (!singles.placeElsewhere(cell, trail.lostAt[entry])) return false;
    if (trail.latestOf[cell] !== entry) return true;
    for (let at = trail.firstSeat[cell]; at < trail.firstSeat[cell + 1]; at++)
      this.changedHouses.add(trail.seats[at] >> 5);
    return singles.excludeFromPeers(cell) && this.clauses.propagate(cell);
  }

  private schedule(house: number): void {
    this.houses.add(house);
    for (let view = house * 2; view < house * 2 + 2; view++) {
      if (this.sight.clues[view] === 0) continue;
      if (this.sight.readsByCell) this.viewsByCell.add(view);
      this.viewsByRank.add(view);
    }
  }
}

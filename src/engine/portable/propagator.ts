import { hasAtMostOneBit, lowBits } from '../../model/bits.ts';
import type { Board, SightLine } from '../../model/board.ts';
import type { Budget } from '../../model/budget.ts';
import { LineFilter } from './line-filter.ts';

/** Removes and returns the oldest member, or -1. */
function takeOldest(waiting: Set<number>): number {
  for (const item of waiting) {
    waiting.delete(item);
    return item;
  }
  return -1;
}

/** Removes candidates until nothing more follows: cheap singles first, then the exact filter of a clued line. */
export class Propagator {
  readonly candidates: Int32Array;
  /** One more than the number of contradictions found in each house. The search branches where they are. */
  readonly failures: Float64Array;
  private readonly board: Board;
  private readonly budget: Budget;
  private readonly filter: LineFilter;
  private readonly lineOfHouse: (SightLine | undefined)[];
  private readonly changedHouses = new Set<number>();
  private readonly changedLines = new Set<number>();

  constructor(board: Board, budget: Budget) {
    const { houses } = board.geometry;
    this.board = board;
    this.budget = budget;
    this.candidates = Int32Array.from(board.candidates);
    this.failures = new Float64Array(houses.length).fill(1);
    this.filter = new LineFilter(board);
    this.lineOfHouse = houses.map(() => undefined);
    for (const line of board.lines) this.lineOfHouse[line.house] = line;
    for (let house = 0; house < houses.length; house++) this.markChanged(house);
  }

  keepOnly(cell: number, mask: number): void {
    if ((this.candidates[cell] & ~mask) === 0) return;
    this.candidates[cell] &= mask;
    for (const house of this.board.geometry.housesOfCell[cell]) this.markChanged(house);
  }

  /** False on a contradiction. */
  propagate(): boolean {
    for (;;) {
      let house = takeOldest(this.changedHouses);
      const isCheap = house >= 0;
      if (!isCheap) house = takeOldest(this.changedLines);
      if (house < 0) return true;
      if (isCheap ? this.applySingles(house) : this.filterLine(house)) continue;
      this.failures[house]++;
      this.changedHouses.clear();
      this.changedLines.clear();
      return false;
    }
  }

  private markChanged(house: number): void {
    this.changedHouses.add(house);
    if (this.lineOfHouse[house]) this.changedLines.add(house);
  }

  private applySingles(house: number): boolean {
    const { candidates } = this;
    const { parks, rankCount, geometry } = this.board;
    const { cells } = geometry.houses[house];
    const park = parks > 0 ? 1 : 0;
    let once = 0;
    let twice = 0;
    let decided = 0;
    let surelyParks = 0;
    let maybeParks = 0;
    for (const cell of cells) {
      const mask = candidates[cell];
      twice |= once & mask;
      once |= mask;
      maybeParks += mask & park;
      if (!hasAtMostOneBit(mask)) continue;
      if (mask === 0 || (decided & mask) !== 0) return false;
      if (mask === park) surelyParks++;
      else decided |= mask;
    }
    if (once !== lowBits(rankCount) || surelyParks > parks || maybeParks < parks) return false;
    const taken = decided | (surelyParks === parks ? park : 0);
    const needed = (once & ~twice & ~park) | (maybeParks === parks ? park : 0);
    for (const cell of cells) {
      const mask = candidates[cell];
      if (hasAtMostOneBit(mask)) continue;
      const forced = mask & needed & ~taken;
      if (!hasAtMostOneBit(forced)) return false;
      this.keepOnly(cell, forced || ~taken);
    }
    return true;
  }

  private filterLine(house: number): boolean {
    const line = this.lineOfHouse[house] as SightLine;
    this.budget.checkTime();
    if (!this.filter.run(line, this.candidates)) return false;
    for (let at = 0; at < line.cells.length; at++) this.keepOnly(line.cells[at], this.filter.supported[at]);
    this.changedLines.delete(house);
    return true;
  }
}

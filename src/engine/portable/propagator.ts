import { Agenda } from '../../model/agenda.ts';
import { REFUTED } from '../../model/automaton.ts';
import { hasAtMostOneBit, lowBits, lowestBit } from '../../model/bits.ts';
import type { Board, SightLine } from '../../model/board.ts';
import type { Budget } from '../../model/budget.ts';
import { type Constraint, constraintsByCell } from '../../model/constraint.ts';
import { LineFilter } from './line-filter.ts';

/** Removes candidates until nothing more follows: cheapest first: decided cells, constraints, houses, clued lines. */
export class Propagator {
  readonly candidates: Int32Array;
  /** By cell: how many houses it has, plus the contradictions found in those and in its constraints. */
  readonly failures: Float64Array;
  private readonly board: Board;
  private readonly budget: Budget;
  private readonly filter: LineFilter | undefined;
  private readonly lineOfHouse: (SightLine | undefined)[];
  private readonly constraints: readonly Constraint[];
  private readonly constraintsOfCell: readonly (readonly number[])[];
  /** By cell: a bit for each of its houses among the first 32. */
  private readonly houseSets: Int32Array;
  private readonly kept: Int32Array;
  private readonly decidedCells: Agenda;
  private readonly changedHouses: Agenda;
  private readonly changedConstraints: Agenda;
  private readonly changedLines: Agenda;

  constructor(board: Board, budget: Budget) {
    const { houses, housesOfCell, cellCount } = board.geometry;
    this.board = board;
    this.budget = budget;
    this.candidates = new Int32Array(board.candidates);
    this.failures = new Float64Array(cellCount);
    this.houseSets = new Int32Array(cellCount);
    this.filter = board.lines.length > 0 ? new LineFilter(board) : undefined;
    this.lineOfHouse = houses.map(() => undefined);
    for (const line of board.lines) this.lineOfHouse[line.house] = line;
    this.constraints = board.constraints;
    this.constraintsOfCell = constraintsByCell(this.constraints, cellCount);
    this.kept = new Int32Array(cellCount);
    this.decidedCells = new Agenda(cellCount);
    this.changedHouses = new Agenda(houses.length);
    this.changedConstraints = new Agenda(this.constraints.length);
    this.changedLines = new Agenda(houses.length);
    for (const constraint of this.constraints) if (!constraint.sieve) constraint.diagram(budget);
    for (let cell = 0; cell < cellCount; cell++) {
      this.failures[cell] = housesOfCell[cell].length;
      for (const house of housesOfCell[cell]) if (house < 32) this.houseSets[cell] |= 1 << house;
      this.markChanged(cell);
    }
  }

  keepOnly(cell: number, mask: number): void {
    if ((this.candidates[cell] & ~mask) === 0) return;
    this.candidates[cell] &= mask;
    this.markChanged(cell);
  }

  /** False on a contradiction. */
  propagate(): boolean {
    const { decidedCells, changedHouses, changedConstraints, changedLines } = this;
    const { houses } = this.board.geometry;
    for (;;) {
      if (!decidedCells.isEmpty) {
        const house = this.exclude(decidedCells.take());
        if (house >= 0) return this.fail(houses[house].cells);
      } else if (!changedConstraints.isEmpty) {
        const constraint = this.constraints[changedConstraints.take()];
        if (!this.filterConstraint(constraint)) return this.fail(constraint.cells);
      } else if (!changedHouses.isEmpty) {
        const house = changedHouses.take();
        if (!this.applySingles(house)) return this.fail(houses[house].cells);
      } else if (!changedLines.isEmpty) {
        // The filter leaves nothing for a second run, so its own changes do not wake it.
        const house = changedLines.hold();
        const isPossible = this.filterLine(house);
        changedLines.release(house);
        if (!isPossible) return this.fail(houses[house].cells);
      } else return true;
    }
  }

  private fail(cells: readonly number[]): false {
    for (const cell of cells) this.failures[cell]++;
    this.decidedCells.clear();
    this.changedHouses.clear();
    this.changedConstraints.clear();
    this.changedLines.clear();
    return false;
  }

  /** Takes a decided height from the cell's peers. Returns a house where that fails, or -1. */
  private exclude(cell: number): number {
    const { candidates } = this;
    const { houses, housesOfCell } = this.board.geometry;
    const bit = candidates[cell];
    const own = housesOfCell[cell];
    if (bit === 0) return own[0];
    if (bit === 1 && this.board.parks > 0) return -1;
    for (let which = 0; which < own.length; which++) {
      const { cells } = houses[own[which]];
      for (let at = 0; at < cells.length; at++) {
        const peer = cells[at];
        if ((candidates[peer] & bit) === 0 || peer === cell) continue;
        if (candidates[peer] === bit) return own[which];
        candidates[peer] ^= bit;
        this.markChanged(peer);
      }
    }
    return -1;
  }

  private markChanged(cell: number): void {
    if (hasAtMostOneBit(this.candidates[cell])) this.decidedCells.add(cell);
    const houses = this.board.geometry.housesOfCell[cell];
    for (let at = 0; at < houses.length; at++) {
      this.changedHouses.add(houses[at]);
      if (this.lineOfHouse[houses[at]]) this.changedLines.add(houses[at]);
    }
    const constraints = this.constraintsOfCell[cell];
    for (let at = 0; at < constraints.length; at++) this.changedConstraints.add(constraints[at]);
  }

  private filterConstraint(constraint: Constraint): boolean {
    const { cells, sieve } = constraint;
    const { candidates, kept } = this;
    const needed = sieve ? sieve(cells, candidates, kept) : constraint.filter(candidates, kept) ? 0 : REFUTED;
    if (needed === REFUTED) return false;
    for (let at = 0; at < cells.length; at++) {
      if (kept[at] === 0) return false;
      this.keepOnly(cells[at], kept[at]);
    }
    for (let rest = needed; rest !== 0; rest &= rest - 1) if (!this.lockIn(cells, rest & -rest)) return false;
    return true;
  }

  /** One of `cells` holds `bit`, so the rest of any house that has all its places does not. */
  private lockIn(cells: readonly number[], bit: number): boolean {
    const { candidates, houseSets } = this;
    let [shared, places, place] = [-1, 0, 0];
    for (let at = 0; at < cells.length; at++) {
      if ((candidates[cells[at]] & bit) === 0) continue;
      place = cells[at];
      places++;
      shared &= houseSets[place];
    }
    if (places === 1) this.keepOnly(place, bit);
    if (places <= 1) return places === 1;
    for (; shared !== 0; shared &= shared - 1) {
      const others = this.board.geometry.houses[lowestBit(shared)].cells;
      for (let at = 0; at < others.length; at++) {
        const other = others[at];
        if ((candidates[other] & bit) === 0 || cells.includes(other)) continue;
        if (candidates[other] === bit) return false;
        this.keepOnly(other, ~bit);
      }
    }
    return true;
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
    let open = 0;
    for (let at = 0; at < cells.length; at++) {
      const mask = candidates[cells[at]];
      twice |= once & mask;
      once |= mask;
      maybeParks += mask & park;
      if (!hasAtMostOneBit(mask)) open |= mask;
      else if (mask === 0 || (decided & mask) !== 0) return false;
      else if (mask === park) surelyParks++;
      else decided |= mask;
    }
    if (once !== lowBits(rankCount) || surelyParks > parks || maybeParks < parks) return false;
    const taken = decided | (surelyParks === parks ? park : 0);
    const needed = (once & ~twice & ~park) | (maybeParks === parks ? park : 0);
    if (((taken | needed) & open) === 0) return true;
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
    const filter = this.filter as LineFilter;
    this.budget.checkTime();
    if (!filter.run(line, this.candidates)) return false;
    for (let at = 0; at < line.cells.length; at++) this.keepOnly(line.cells[at], filter.supported[at]);
    return true;
  }
}

import { Agenda } from '../../model/agenda.ts';
import { hasAtMostOneBit, lowBits } from '../../model/bits.ts';
import { type Board, type SightLine, searchConstraints } from '../../model/board.ts';
import type { Budget } from '../../model/budget.ts';
import { type Constraint, constraintsByCell } from '../../model/constraint.ts';
import { LineFilter } from './line-filter.ts';

/** Removes candidates until nothing more follows: cheap singles first, then constraints, then clued lines. */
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
  private readonly kept: Int32Array;
  private readonly changedHouses: Agenda;
  private readonly changedConstraints: Agenda;
  private readonly changedLines: Agenda;

  constructor(board: Board, budget: Budget) {
    const { houses, housesOfCell, cellCount } = board.geometry;
    this.board = board;
    this.budget = budget;
    this.candidates = new Int32Array(board.candidates);
    this.failures = new Float64Array(housesOfCell.map(({ length }) => length));
    this.filter = board.lines.length > 0 ? new LineFilter(board) : undefined;
    this.lineOfHouse = houses.map(() => undefined);
    for (const line of board.lines) this.lineOfHouse[line.house] = line;
    this.constraints = searchConstraints(board);
    this.constraintsOfCell = constraintsByCell(this.constraints, cellCount);
    this.kept = new Int32Array(cellCount);
    this.changedHouses = new Agenda(houses.length);
    this.changedConstraints = new Agenda(this.constraints.length);
    this.changedLines = new Agenda(houses.length);
    for (const constraint of this.constraints) constraint.diagram(budget);
    for (let cell = 0; cell < cellCount; cell++) this.markChanged(cell);
  }

  keepOnly(cell: number, mask: number): void {
    if ((this.candidates[cell] & ~mask) === 0) return;
    this.candidates[cell] &= mask;
    this.markChanged(cell);
  }

  /** False on a contradiction. */
  propagate(): boolean {
    const { changedHouses, changedConstraints, changedLines } = this;
    const { houses } = this.board.geometry;
    for (;;) {
      if (!changedHouses.isEmpty) {
        const house = changedHouses.take();
        if (!this.applySingles(house)) return this.fail(houses[house].cells);
      } else if (!changedConstraints.isEmpty) {
        // A filter leaves nothing for a second run of its own, so its own changes do not wake it.
        const index = changedConstraints.hold();
        const isPossible = this.filterConstraint(this.constraints[index]);
        changedConstraints.release(index);
        if (!isPossible) return this.fail(this.constraints[index].cells);
      } else if (!changedLines.isEmpty) {
        const house = changedLines.hold();
        const isPossible = this.filterLine(house);
        changedLines.release(house);
        if (!isPossible) return this.fail(houses[house].cells);
      } else return true;
    }
  }

  private fail(cells: readonly number[]): false {
    for (const cell of cells) this.failures[cell]++;
    this.changedHouses.clear();
    this.changedConstraints.clear();
    this.changedLines.clear();
    return false;
  }

  private markChanged(cell: number): void {
    const houses = this.board.geometry.housesOfCell[cell];
    for (let at = 0; at < houses.length; at++) {
      this.changedHouses.add(houses[at]);
      if (this.lineOfHouse[houses[at]]) this.changedLines.add(houses[at]);
    }
    const constraints = this.constraintsOfCell[cell];
    for (let at = 0; at < constraints.length; at++) this.changedConstraints.add(constraints[at]);
  }

  private filterConstraint(constraint: Constraint): boolean {
    const { cells } = constraint;
    if (!constraint.filter(this.candidates, this.kept)) return false;
    for (let at = 0; at < cells.length; at++) this.keepOnly(cells[at], this.kept[at]);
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
    const filter = this.filter as LineFilter;
    this.budget.checkTime();
    if (!filter.run(line, this.candidates)) return false;
    for (let at = 0; at < line.cells.length; at++) this.keepOnly(line.cells[at], filter.supported[at]);
    return true;
  }
}

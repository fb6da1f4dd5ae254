import { lowBits, lowestBit } from '../model/bits.ts';
import type { Board } from '../model/board.ts';

export const NONE = -1;

// The propagators that can narrow a cell.
export const GUESS = 0;
export const PEER = 1;
export const ONLY_PLACE = 2;
export const CLAUSE = 3;
export const HALL_SET = 4;
export const SIGHT_BY_CELL = 5;
export const SIGHT_BY_RANK = 6;
export const CONSTRAINT = 7;

/** A reason packs a propagator with a detail that only that propagator reads. */
export function reasonOf(propagator: number, detail: number): number {
  return (detail << 3) | propagator;
}

export function propagatorOf(reason: number): number {
  return reason & 7;
}

export function detailOf(reason: number): number {
  return reason >> 3;
}

/**
 * Every cell's candidates, and the history of how they shrank. An entry of the history says that one cell
 * lost some ranks, and why. An entry's number serves as a time.
 */
export class Trail {
  readonly size: number;
  readonly candidates: Int32Array;
  /** At `house * 32 + rank`: the positions in the house that may still hold the rank. */
  readonly places: Int32Array;
  /** The same two before the first guess. What these lack needs no explaining. */
  readonly rootCandidates: Int32Array;
  readonly rootPlaces: Int32Array;
  /** At `house * 32 + position`: the cell. */
  readonly houseCells: Int32Array;
  /** A cell's seats, each `house * 32 + position`, run from `firstSeat[cell]` to the next cell's first. */
  readonly seats: Int32Array;
  readonly firstSeat: Int32Array;

  length = 0;
  readonly cellAt: Int32Array;
  readonly lostAt: Int32Array;
  readonly reasonAt: Int32Array;
  readonly levelAt: Int32Array;
  /** The entry before this one for the same cell. */
  readonly earlierAt: Int32Array;
  readonly latestOf: Int32Array;

  /** The number of guesses in force. */
  level = 0;
  /** The entry of each level's guess. */
  readonly levelStart: Int32Array;

  /** After a failure: the propagator that failed, and the cell it would have emptied, if any. */
  failedReason = 0;
  failedCell = NONE;

  constructor({ size, rankCount, geometry }: Board) {
    const { cellCount, houses, housesOfCell } = geometry;
    const capacity = cellCount * rankCount + 1;
    this.size = size;
    this.candidates = new Int32Array(cellCount).fill(lowBits(rankCount));
    this.rootCandidates = this.candidates.slice();
    this.places = new Int32Array(houses.length * 32).fill(lowBits(size));
    this.rootPlaces = this.places.slice();
    this.houseCells = new Int32Array(houses.length * 32);
    this.seats = new Int32Array(houses.length * size);
    this.firstSeat = new Int32Array(cellCount + 1);
    for (const [house, { cells }] of houses.entries()) this.houseCells.set(cells, house * 32);
    for (let cell = 0, seat = 0; cell < cellCount; cell++) {
      for (const house of housesOfCell[cell])
        this.seats[seat++] = house * 32 + houses[house].cells.indexOf(cell);
      this.firstSeat[cell + 1] = seat;
    }
    this.cellAt = new Int32Array(capacity);
    this.lostAt = new Int32Array(capacity);
    this.reasonAt = new Int32Array(capacity);
    this.levelAt = new Int32Array(capacity);
    this.earlierAt = new Int32Array(capacity);
    this.latestOf = new Int32Array(cellCount).fill(NONE);
    this.levelStart = new Int32Array(capacity);
  }

  /** Keeps only the allowed ranks. If that would leave none, it changes nothing and fails. */
  narrow(cell: number, allowed: number, reason: number): boolean {
    const kept = this.candidates[cell] & allowed;
    const lost = this.candidates[cell] ^ kept;
    if (kept === 0) return this.fail(reason, cell);
    if (lost === 0) return true;
    const entry = this.length++;
    this.cellAt[entry] = cell;
    this.lostAt[entry] = lost;
    this.reasonAt[entry] = reason;
    this.levelAt[entry] = this.level;
    this.earlierAt[entry] = this.latestOf[cell];
    this.latestOf[cell] = entry;
    this.candidates[cell] = kept;
    this.togglePlaces(cell, lost);
    return true;
  }

  fail(reason: number, cell: number): false {
    this.failedReason = reason;
    this.failedCell = cell;
    return false;
  }

  guess(cell: number, allowed: number): void {
    if (this.level === 0) {
      this.rootCandidates.set(this.candidates);
      this.rootPlaces.set(this.places);
    }
    this.levelStart[++this.level] = this.length;
    this.narrow(cell, allowed, GUESS);
  }

  backtrackTo(level: number): void {
    if (level >= this.level) return;
    const length = this.levelStart[level + 1];
    for (let entry = this.length - 1; entry >= length; entry--) {
      const cell = this.cellAt[entry];
      this.candidates[cell] |= this.lostAt[entry];
      this.latestOf[cell] = this.earlierAt[entry];
      this.togglePlaces(cell, this.lostAt[entry]);
    }
    this.length = length;
    this.level = level;
  }

  candidatesBefore(cell: number, time: number): number {
    let ranks = this.candidates[cell];
    for (let entry = this.latestOf[cell]; entry >= time; entry = this.earlierAt[entry])
      ranks |= this.lostAt[entry];
    return ranks;
  }

  /** The entry at which the cell lost the last of these ranks. */
  timeOfLoss(cell: number, ranks: number): number {
    let entry = this.latestOf[cell];
    while ((this.lostAt[entry] & ranks) === 0) entry = this.earlierAt[entry];
    return entry;
  }

  private togglePlaces(cell: number, ranks: number): void {
    const { places, seats } = this;
    for (let at = this.firstSeat[cell], end = this.firstSeat[cell + 1]; at < end; at++) {
      const row = seats[at] & ~31;
      const position = 1 << (seats[at] & 31);
      for (let rest = ranks; rest !== 0; rest &= rest - 1) places[row + lowestBit(rest)] ^= position;
    }
  }
}

// The pencil marks that all reasoning works on: for each cell, a bit for each rank that it may still hold.

import { EMPTY, emptyGrid, type Grid } from '../../data/puzzle.ts';
import { hasAtMostOneBit, lowBits } from '../../model/bits.ts';
import { type Board, rankOf } from '../../model/board.ts';

/** Some candidates of one cell. */
export interface Loss {
  cell: number;
  ranks: number;
}

export const ALL_RANKS = -1;

export class Notes {
  readonly board: Board;
  readonly masks: Int32Array;
  /** When each house last lost a candidate, by `clock`. */
  readonly changedAt: Int32Array;
  clock = 1;
  /** The puzzle is proved to have one solution, and these notes hold it: nothing in them is only supposed. */
  hasOneSolution = false;

  constructor(board: Board, masks: ArrayLike<number> = board.candidates) {
    this.board = board;
    this.masks = new Int32Array(masks);
    this.changedAt = new Int32Array(board.geometry.houses.length).fill(this.clock);
  }

  remove(cell: number, ranks: number): void {
    this.masks[cell] &= ~ranks;
    this.clock++;
    const houses = this.board.geometry.housesOfCell[cell];
    for (let at = 0; at < houses.length; at++) this.changedAt[houses[at]] = this.clock;
  }

  /** Lets the patterns that rest on it be found. The clock moves on, so that they are looked for again. */
  learnOfOneSolution(): void {
    this.hasOneSolution = true;
    this.clock++;
  }

  apply(losses: readonly Loss[]): void {
    for (const { cell, ranks } of losses) this.remove(cell, ranks);
  }

  isFilled(): boolean {
    return this.masks.every(hasAtMostOneBit);
  }

  areDecided(cells: readonly number[]): boolean {
    for (let at = 0; at < cells.length; at++) if (!hasAtMostOneBit(this.masks[cells[at]])) return false;
    return true;
  }

  /** What `cells` would lose by keeping only the ranks `kept` for each position, if anything. */
  narrow(cells: readonly number[], kept: (at: number) => number): Loss[] | undefined {
    let losses: Loss[] | undefined;
    for (let at = 0; at < cells.length; at++) {
      const ranks = this.masks[cells[at]] & ~kept(at);
      if (ranks === 0) continue;
      losses ??= [];
      losses.push({ cell: cells[at], ranks });
    }
    return losses;
  }

  /** Those of the losses that have yet to happen. */
  pending(losses: readonly Loss[]): Loss[] {
    return losses.flatMap(({ cell, ranks }) =>
      this.masks[cell] & ranks ? { cell, ranks: this.masks[cell] & ranks } : [],
    );
  }

  placesOf(cells: readonly number[], ranks: number): number[] {
    return cells.filter((cell) => this.masks[cell] & ranks);
  }

  along(cells: readonly number[]): number[] {
    return cells.map((cell) => this.masks[cell]);
  }
}

/** For each cell of the whole grid, the rank that is written in it, or nothing. By default, the givens. */
export function masksOfGrid(
  board: Board,
  grid: Grid = board.puzzle.givens ?? emptyGrid(board.size),
): number[] {
  return grid.flat().map((value) => (value === EMPTY ? 0 : 1 << rankOf(board, value)));
}

/** One loss for each cell. */
export function mergeLosses(losses: readonly Loss[]): Loss[] {
  const merged = new Map<number, number>();
  for (const { cell, ranks } of losses) merged.set(cell, (merged.get(cell) ?? 0) | ranks);
  return [...merged].map(([cell, ranks]) => ({ cell, ranks }));
}

export function ranksAbove(rank: number): number {
  return rank < 0 ? ALL_RANKS : -2 << rank;
}

/** The ranks that a house holds exactly once: all but the park, when there are several parks. */
export function singleRanks({ rankCount, parks }: Board): number {
  return lowBits(rankCount) & (parks > 1 ? ~1 : ALL_RANKS);
}

/** How many cells of a house hold this rank. */
export function copiesOf({ parks }: Board, rank: number): number {
  return rank === 0 && parks > 1 ? parks : 1;
}

/** Whether two different cells share a house. */
export function arePeers({ geometry }: Board, cell: number, other: number): boolean {
  const houses = geometry.housesOfCell[other];
  return cell !== other && geometry.housesOfCell[cell].some((house) => houses.includes(house));
}

export function ranksInTwoPlaces({ masks }: Notes, cells: readonly number[]): number {
  let once = 0;
  let twice = 0;
  let thrice = 0;
  for (let at = 0; at < cells.length; at++) {
    const mask = masks[cells[at]];
    thrice |= twice & mask;
    twice |= once & mask;
    once |= mask;
  }
  return twice & ~thrice;
}

import { hasClues } from '../data/puzzle.ts';
import { bitCount, hasAtMostOneBit, highestBit } from '../model/bits.ts';
import type { Board } from '../model/board.ts';
import { NONE, type Trail } from './trail.ts';

/** How much an old conflict counts against the next one. */
const DECAY = 0.95;
/** Tall buildings settle the clues, so a cell's appeal grows with this power of its tallest candidate. */
const HEIGHT_POWER = 5;

/**
 * Guesses a cell's tallest candidate. The cell should have taken part in recent conflicts, and the guess should
 * be a tall building with few rivals, in the cell and in its houses.
 */
export class Brancher {
  private readonly trail: Trail;
  private readonly activity: Float64Array;
  private readonly appealOfRank: Float64Array;
  private increment = 1;

  constructor(board: Board, trail: Trail) {
    const power = hasClues(board.puzzle) ? HEIGHT_POWER : 0;
    this.trail = trail;
    this.activity = new Float64Array(trail.candidates.length).fill(1);
    this.appealOfRank = Float64Array.from(board.weights, (_, rank) => (rank + 1) ** power);
  }

  blame(cell: number): void {
    this.activity[cell] += this.increment;
  }

  afterConflict(): void {
    this.increment /= DECAY;
    if (this.increment < 1e100) return;
    for (let cell = 0; cell < this.activity.length; cell++) this.activity[cell] /= this.increment;
    this.increment = 1;
  }

  /** False if every cell is decided. */
  guess(): boolean {
    const { candidates } = this.trail;
    let best = NONE;
    let bestAppeal = -1;
    for (let cell = 0; cell < candidates.length; cell++) {
      const ranks = candidates[cell];
      if (hasAtMostOneBit(ranks)) continue;
      const rank = highestBit(ranks);
      const most = this.activity[cell] * this.appealOfRank[rank];
      // There are at least two candidates and two places, which spares most cells the counting.
      if (most <= 4 * bestAppeal) continue;
      const appeal = most / (bitCount(ranks) * this.fewestPlaces(cell, rank));
      if (appeal <= bestAppeal) continue;
      best = cell;
      bestAppeal = appeal;
    }
    if (best === NONE) return false;
    this.trail.guess(best, 1 << highestBit(candidates[best]));
    return true;
  }

  private fewestPlaces(cell: number, rank: number): number {
    const { firstSeat, seats, places } = this.trail;
    let fewest = 32;
    for (let at = firstSeat[cell]; at < firstSeat[cell + 1]; at++) {
      fewest = Math.min(fewest, bitCount(places[(seats[at] & ~31) + rank]));
    }
    return fewest;
  }
}

import { bitCount, hasAtMostOneBit, highestBit } from '../model/bits.ts';
import type { Board } from '../model/board.ts';
import { NONE, type Trail } from './trail.ts';

/** How much an old conflict counts against the next one. */
const DECAY = 0.95;
/** Tall buildings settle the clues, so a cell's appeal grows with this power of its tallest candidate. */
const HEIGHT_POWER = 6;

/** Guesses the tallest candidate of a cell that has few, has a tall one, and took part in recent conflicts. */
export class Brancher {
  private readonly trail: Trail;
  private readonly activity: Float64Array;
  private readonly appealOfRank: Float64Array;
  private increment = 1;

  constructor(board: Board, trail: Trail) {
    const power = board.lines.length > 0 ? HEIGHT_POWER : 0;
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
      const appeal = (this.activity[cell] * this.appealOfRank[highestBit(ranks)]) / bitCount(ranks);
      if (appeal <= bestAppeal) continue;
      best = cell;
      bestAppeal = appeal;
    }
    if (best === NONE) return false;
    this.trail.guess(best, 1 << highestBit(candidates[best]));
    return true;
  }
}

// Batches without repeats. Draws are independent, so any number of workers can make them; this filter then
// sees them in order, which makes the batch the same however they were made.

import type { Puzzle } from '../data/puzzle.ts';
import { canonicalPuzzle } from '../model/symmetry.ts';
import { failure } from './errors.ts';

/** This many repeats in a row mean that the options have few puzzles left to give, if any. */
const PATIENCE = 300;

/** 53 bits that stand for the puzzle, to keep long batches small. A collision only skips one draw. */
function fingerprint(puzzle: Puzzle): number {
  const text = JSON.stringify(puzzle);
  let [high, low] = [0, 0];
  for (let at = 0; at < text.length; at++) {
    high = Math.imul(high ^ (high >>> 15) ^ text.charCodeAt(at), 0x2c1b3c6d);
    low = Math.imul(low ^ (low >>> 13) ^ text.charCodeAt(at), 0x297a2d39);
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}

export class RepeatFilter {
  private readonly exact = new Set<number>();
  private readonly upToSymmetry = new Set<number>();
  private repeatsInARow = 0;
  private allowsTurnedCopies = false;

  /**
   * Whether the next draw belongs in the batch. A turned or mirrored copy counts as a repeat until nothing
   * else comes. When even those run out, this throws `GenerationError`.
   */
  admits(puzzle: Puzzle): boolean {
    const [exact, canonical] = [fingerprint(puzzle), fingerprint(canonicalPuzzle(puzzle))];
    if (this.allowsTurnedCopies ? !this.exact.has(exact) : !this.upToSymmetry.has(canonical)) {
      this.exact.add(exact);
      this.upToSymmetry.add(canonical);
      this.repeatsInARow = 0;
      return true;
    }
    if (++this.repeatsInARow < PATIENCE) return false;
    if (this.allowsTurnedCopies)
      throw failure('only-repeats', { different: this.exact.size, repeats: PATIENCE });
    this.allowsTurnedCopies = true;
    this.repeatsInARow = 0;
    return false;
  }
}

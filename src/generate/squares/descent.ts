// Local search over squares, for the properties that almost no random square has.
import type { Board } from '../../model/board.ts';
import type { Budget } from '../../model/budget.ts';
import type { Random } from '../../model/random.ts';
import { nearbySquare } from './square.ts';

/** High clues say the most, so this adds up the squares of the numbers of buildings seen. */
export function steepness({ size, parks }: Board, square: readonly number[]): number {
  const seen = (first: number, stride: number): number => {
    let count = 0;
    for (let at = 0, tallest = parks > 0 ? 0 : -1; at < size; at++) {
      if (square[first + at * stride] <= tallest) continue;
      tallest = square[first + at * stride];
      count++;
    }
    return count * count;
  };
  let total = 0;
  for (let line = 0; line < size; line++) {
    total += seen(line * size, 1) + seen(line * size + size - 1, -1);
    total += seen(line, size) + seen(size * size - size + line, -size);
  }
  return total;
}

export interface Descent {
  cost: (square: number[]) => number;
  steps: number;
  /** A step may raise the cost by up to this much, to get out of dips. */
  tolerance: number;
}

/** Moves from square to nearby square, mostly downhill, until the cost is 0 or the steps run out. */
export function descend(
  board: Board,
  start: number[],
  descent: Descent,
  random: Random,
  budget: Budget,
): number[] {
  let square = start;
  let cost = descent.cost(square);
  for (let step = 0; step < descent.steps && cost !== 0; step++) {
    const next = nearbySquare(board, square, random, budget);
    if (next.every((rank, cell) => rank === square[cell])) continue;
    const nextCost = descent.cost(next);
    if (nextCost <= cost + random.below(descent.tolerance + 1)) [square, cost] = [next, nextCost];
  }
  return square;
}

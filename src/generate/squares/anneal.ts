// Raises the clues of a plain Latin square much further than `descend` can afford to, as its steps are far cheaper.
import type { Board } from '../../model/board.ts';
import type { Budget } from '../../model/budget.ts';
import type { Random } from '../../model/random.ts';
import { steepness } from './descent.ts';

const STEPS_PER_CELL = 2000;
const STEPS_PER_NODE = 256;

/** Two rows or columns trade the fewest cells, from `start` on, that leave both with every rank. */
function switchLines(
  from: number[],
  to: number[],
  [one, other]: number[],
  start: number,
  stride: number,
): void {
  let at = start;
  do {
    const rank = from[other + at * stride];
    to[other + at * stride] = from[one + at * stride];
    to[one + at * stride] = rank;
    for (at = 0; from[one + at * stride] !== rank; ) at++;
  } while (at !== start);
}

/** The same for two ranks, from row `start` on. */
function switchRanks(
  from: number[],
  to: number[],
  [one, other]: number[],
  start: number,
  size: number,
): void {
  let row = start;
  do {
    const cell = from.indexOf(other, row * size);
    to[from.indexOf(one, row * size)] = other;
    to[cell] = one;
    for (row = 0; from[row * size + (cell % size)] !== one; ) row++;
  } while (row !== start);
}

/** It starts from a shuffled cyclic square, which gets far steeper. A step may lose a little, and less towards the end. */
export function annealedSquare(board: Board, random: Random, budget: Budget): number[] {
  const { size } = board;
  const steps = STEPS_PER_CELL * size * size;
  const [rows, cols, ranks] = [0, 1, 2].map(() => random.shuffled([...Array(size).keys()]));
  let square = rows.flatMap((row) => cols.map((col) => ranks[(row + col) % size]));
  let next = [...square];
  let steepest = steepness(board, square);
  for (let step = 0; step < steps; step++) {
    if (step % STEPS_PER_NODE === 0) {
      budget.spend();
      budget.checkTime();
    }
    for (let cell = 0; cell < square.length; cell++) next[cell] = square[cell];
    // Neighbours differ least to the eye, so half of the steps are between them.
    const one = random.below(size);
    const other = (one + 1 + random.below(step % 2 ? 2 : size - 1)) % size;
    const [kind, at] = [random.below(3), random.below(size)];
    if (kind === 0) switchLines(square, next, [one * size, other * size], at, 1);
    else if (kind === 1) switchLines(square, next, [one, other], at, size);
    else switchRanks(square, next, [one, other], at, size);
    const reached = steepness(board, next);
    const tolerance = size + Math.floor((3 * size * (steps - step)) / steps);
    if (reached >= steepest - random.below(tolerance)) [square, next, steepest] = [next, square, reached];
  }
  return square;
}

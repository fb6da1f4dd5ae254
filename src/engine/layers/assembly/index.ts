// Search by layers, for plain boards up to 8×8 with many clues. A layer is all the buildings of one height.
//
// Layers are placed tallest first, each row by row. Nothing is propagated: the clues bar cells from the next layer
// (clues.ts), and with many clues few of the layers that avoid those cells lead nowhere. The search is depth first
// over batches (stages.ts): a stage runs only when all later ones have emptied their queues.
import { EXHAUSTED, FOUND, PAUSED } from '../../outcomes';
import { MAX_SIZE, size } from './board';
import {
  beginNextLayers,
  chooseInRow,
  countFinished,
  isWaiting,
  MAX_BATCH,
  startStages,
  writeFilling,
} from './stages';

export { INPUT, loadBoard } from './board';
export { CLUES } from './clues';

/** After `FOUND`, a byte per cell: its rank. */
export const FILLING: usize = memory.data(MAX_SIZE * MAX_SIZE, 16);
/** The solutions that the last call has met. */
export let solutions: i32 = 0;

let stage: i32 = 0;

export function startSearch(): void {
  stage = 0;
  startStages();
}

/** A guess is a layer. Returns an outcome, plus four times the guesses made. With batches of one it stops at a solution. */
function run(maxGuesses: i32, batch: i32): i32 {
  let guesses = 0;
  solutions = 0;
  while (guesses < maxGuesses) {
    while (!isWaiting(stage)) {
      if (stage === 0) return EXHAUSTED + (guesses << 2);
      stage--;
    }
    const rank = size - 1 - stage / size;
    const row = stage % size;
    // The last row has nothing to choose: it takes the column that is left.
    if (row < size - 1) {
      chooseInRow(stage++, row, batch);
    } else if (rank > 1) {
      guesses += beginNextLayers(stage++, rank);
    } else {
      solutions += countFinished(stage);
      if (batch === 1 && solutions > 0) return FOUND + (guesses << 2);
    }
  }
  return PAUSED + (guesses << 2);
}

export function count(maxGuesses: i32): i32 {
  return run(maxGuesses, MAX_BATCH);
}

export function search(maxGuesses: i32): i32 {
  const result = run(maxGuesses, 1);
  if ((result & 3) === FOUND) writeFilling(stage, FILLING);
  return result;
}

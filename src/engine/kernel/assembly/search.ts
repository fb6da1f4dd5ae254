// Depth-first search that stops at each solution, and now and then for the host to check its budget.
import { EXHAUSTED, FOUND, PAUSED } from '../../outcomes';
import { candidatesAt, MAX_CELLS, rowCount, size } from './board';
import { chooseSlot, depth, forgetGuesses, guessTallest, refuteLastGuess, returnToDepth } from './guesses';
import { propagate, startPropagation } from './propagate';

const FIRST_RESTART_FAILURES: f64 = 100;
const RESTART_GROWTH: f64 = 1.5;

/** After `FOUND`, a byte per cell: its rank. */
export const FILLING: usize = memory.data(MAX_CELLS, 16);

let failures: f64 = 0;
let restartAfter: f64 = 0;
let isAtSolution: bool = false;

export function startSearch(): void {
  startPropagation();
  forgetGuesses();
  failures = 0;
  restartAfter = FIRST_RESTART_FAILURES;
  isAtSolution = false;
}

function writeFilling(): void {
  for (let row = 0; row < rowCount; row++) {
    for (let col = 0; col < size; col++)
      store<u8>(row * size + col, ctz(candidatesAt((row << 4) + col)), FILLING);
  }
}

/** Returns an outcome, plus four times the guesses made. */
export function search(maxGuesses: i32): i32 {
  let guesses = 0;
  while (guesses < maxGuesses) {
    if (!isAtSolution && propagate()) {
      const slot = chooseSlot();
      if (slot < 0) {
        isAtSolution = true;
        // The run that finds the first solution goes on to list the others, each once.
        restartAfter = Infinity;
        writeFilling();
        return FOUND + (guesses << 2);
      }
      guessTallest(slot);
      guesses++;
    } else if (depth === 0) {
      return EXHAUSTED + (guesses << 2);
    } else if (++failures > restartAfter && depth > 1) {
      failures = 0;
      restartAfter *= RESTART_GROWTH;
      returnToDepth(0);
    } else {
      isAtSolution = false;
      refuteLastGuess();
    }
  }
  return PAUSED + (guesses << 2);
}

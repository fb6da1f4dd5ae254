// Propagating search in plain TypeScript, for every board.
import { bitCount, hasAtMostOneBit, highestBit } from '../../model/bits.ts';
import type { Board } from '../../model/board.ts';
import type { Budget } from '../../model/budget.ts';
import type { Attempt } from '../attempt.ts';
import { Propagator } from './propagator.ts';

const FIRST_RESTART_FAILURES = 30;
const RESTART_GROWTH = 1.5;

interface Guess {
  cell: number;
  bit: number;
  before: Int32Array;
}

/** The open cell with the fewest candidates per past failure, leaning to tall heights; -1 if none is open. */
function chooseCell(board: Board, { candidates, failures }: Propagator): number {
  let best = -1;
  let bestScore = 0;
  for (let cell = 0; cell < candidates.length; cell++) {
    const mask = candidates[cell];
    if (hasAtMostOneBit(mask)) continue;
    const score = (failures[cell] * (board.lines.length > 0 ? highestBit(mask) : 1)) / bitCount(mask);
    if (score > bestScore) {
      best = cell;
      bestScore = score;
    }
  }
  return best;
}

/** Restarts stop at the first solution, so the run that found it lists the others. */
export function* portableFillings(
  board: Board,
  budget: Budget,
  patience: number = Number.POSITIVE_INFINITY,
): Attempt {
  const propagator = new Propagator(board, budget);
  const { candidates } = propagator;
  const guesses: Guess[] = [];
  let restartAfter = FIRST_RESTART_FAILURES;
  let failures = 0;
  for (let found = 0, guessed = 0; found > 1 || guessed < patience; ) {
    if (propagator.propagate()) {
      const cell = chooseCell(board, propagator);
      if (cell >= 0) {
        budget.spend();
        guessed++;
        const bit = 1 << highestBit(candidates[cell]);
        guesses.push({ cell, bit, before: candidates.slice() });
        propagator.keepOnly(cell, bit);
        continue;
      }
      restartAfter = Number.POSITIVE_INFINITY;
      found++;
      yield candidates.map(highestBit);
    } else if (++failures > restartAfter && guesses.length > 1) {
      candidates.set(guesses[0].before);
      guesses.length = 0;
      failures = 0;
      restartAfter *= RESTART_GROWTH;
      continue;
    }
    const guess = guesses.pop();
    if (!guess) return true;
    candidates.set(guess.before);
    propagator.keepOnly(guess.cell, ~guess.bit);
  }
  return false;
}

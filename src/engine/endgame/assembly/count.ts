// Counts solutions: guesses until few candidates are left, and then hands the rest to the endgame.

import { addNode, addSolutions, flushTally, GUESS_COST, startTally } from '../../counting/assembly/tally';
import { candidatesAt, rowCount, size } from '../../kernel/assembly/board';
import {
  chooseSlot,
  depth,
  forgetGuesses,
  guessTallest,
  refuteLastGuess,
} from '../../kernel/assembly/guesses';
import { openLines, propagate, startPropagation } from '../../kernel/assembly/propagate';
import { countEndgame } from './endgame';
import { MAX_OPEN_CELLS, MAX_OPEN_LINES } from './templates';

/** With more candidates than this to remove, the filter's stronger pruning still pays for itself. */
const MAX_SPARE_CANDIDATES: i32 = 120;

function isEndgame(): bool {
  let open = 0;
  let spare = 0;
  for (let row = 0; row < rowCount; row++) {
    for (let col = 0; col < size; col++) {
      const others = popcnt(candidatesAt((row << 4) + col)) - 1;
      open += <i32>(others > 0);
      spare += others;
    }
  }
  return open <= MAX_OPEN_CELLS && <i32>popcnt(openLines) <= MAX_OPEN_LINES && spare <= MAX_SPARE_CANDIDATES;
}

/** Reports all the solutions to the host, and at once when there are `wanted` of them. */
export function countAll(wanted: f64): void {
  startPropagation();
  forgetGuesses();
  startTally(wanted);
  while (true) {
    if (propagate()) {
      const slot = chooseSlot();
      if (slot < 0) {
        addSolutions(1);
      } else if (!(isEndgame() && countEndgame())) {
        addNode(GUESS_COST);
        guessTallest(slot);
        continue;
      }
    }
    if (depth === 0) break;
    refuteLastGuess();
  }
  flushTally();
}

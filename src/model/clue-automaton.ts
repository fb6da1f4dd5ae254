// One clue of any kind as an automaton over its line.
import { type Automaton, type ClueReader, FAILED } from './automaton.ts';
import { highestBit, lowBits } from './bits.ts';

/** Up to here the automaton remembers every height used, and is exact. Above, it remembers the tallest. */
const MOST_HEIGHTS_REMEMBERED = 7;
const SETS = 2 ** 32;

interface Line {
  tallest: number;
  parks: number;
}

/**
 * A state is the remembered heights, as bits, plus 2³² times the number given to what is owed. Where it forgets
 * heights it may accept a line that repeats one, which the line's house refuses. `name` tells readers apart.
 */
export function clueAutomaton(
  reader: ClueReader,
  name: string,
  clue: number,
  { tallest, parks }: Line,
): Automaton {
  const isExact = tallest <= MOST_HEIGHTS_REMEMBERED;
  const goal = isExact ? lowBits(tallest) : 1 << (tallest - 1);
  const debts = [clue];
  const numberOfDebt = new Map([[clue, 0]]);
  return {
    key: `${name} ${clue}`,
    start: 0,
    next(state, height, position) {
      const used = state | 0;
      const tallestSoFar = highestBit(used) + 1;
      // So many lots cannot all be low.
      if (Math.max(height, tallestSoFar) <= position - parks) return FAILED;
      if (height === 0) return state;
      const bit = 1 << (height - 1);
      if (used & bit) return FAILED;
      const owed = reader.add(debts[Math.floor(state / SETS)], height, tallestSoFar, tallest);
      if (owed === FAILED) return FAILED;
      const debt = numberOfDebt.get(owed) ?? debts.push(owed) - 1;
      numberOfDebt.set(owed, debt);
      const remembered = isExact ? used | bit : height > tallestSoFar ? bit : used;
      return debt * SETS + (remembered >>> 0);
    },
    accepts: (state) => (state | 0) === goal && reader.meets(debts[Math.floor(state / SETS)]),
  };
}

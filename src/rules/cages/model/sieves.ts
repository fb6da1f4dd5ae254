// Quick filters for sums. Height h is bit h - 1 of a set.
import { REFUTED, type Sieve } from '../../../model/automaton.ts';
import { hasAtMostOneBit, highestBit, lowBits, lowestBit } from '../../../model/bits.ts';

/** All the sets of `count` heights up to `tallest` that add up to `sum`. */
export function combinations(count: number, sum: number, tallest: number): number[] {
  if (count === 0) return sum === 0 ? [0] : [];
  const least = (count * (count + 1)) / 2;
  if (tallest < count || sum < least || sum > least + count * (tallest - count)) return [];
  const withTallest = combinations(count - 1, sum - tallest, tallest - 1).map(
    (set) => set | (1 << (tallest - 1)),
  );
  return [...combinations(count, sum, tallest - 1), ...withTallest];
}

// The open cells of the sieve that is running: their positions, candidates and supported candidates.
const openAt = new Int32Array(32);
const openMasks = new Int32Array(32);
const supported = new Int32Array(32);

/**
 * For cells that hold one of `sets`. A set stays in play if it has every decided height, and its other heights and
 * the open cells each have a partner. Within it, a height with one place takes that cell.
 */
export function combinationSieve(sets: readonly number[]): Sieve {
  return (cells, masks, kept) => {
    let decided = 0;
    let offered = 0;
    let offeredTwice = 0;
    let count = 0;
    for (let at = 0; at < cells.length; at++) {
      const mask = masks[cells[at]];
      kept[at] = mask;
      if (hasAtMostOneBit(mask)) {
        if (decided & mask) return REFUTED;
        decided |= mask;
        continue;
      }
      offeredTwice |= offered & mask;
      offered |= mask;
      openAt[count] = at;
      openMasks[count] = mask;
      supported[count++] = 0;
    }
    let needed = REFUTED;
    for (let index = 0; index < sets.length; index++) {
      const rest = sets[index] ^ decided;
      if ((rest & (decided | ~offered)) !== 0) continue;
      const lone = rest & ~offeredTwice;
      let open = 0;
      while (open < count && openMasks[open] & rest && hasAtMostOneBit(openMasks[open] & lone)) open++;
      if (open < count) continue;
      for (open = 0; open < count; open++)
        supported[open] |= openMasks[open] & lone || openMasks[open] & rest;
      needed &= rest;
    }
    for (let open = 0; open < count; open++) kept[openAt[open]] = supported[open];
    return needed;
  };
}

/** For cells that may repeat a height: each can rise or fall only as far as the others can make up for. */
export function boundsSieve(sum: number): Sieve {
  return (cells, masks, kept) => {
    let [least, most] = [cells.length, cells.length];
    for (let at = 0; at < cells.length; at++) {
      least += lowestBit(masks[cells[at]]);
      most += highestBit(masks[cells[at]]);
    }
    if (sum < least || sum > most) return REFUTED;
    for (let at = 0; at < cells.length; at++) {
      const mask = masks[cells[at]];
      const tooLow = lowBits(Math.max(0, highestBit(mask) - (most - sum)));
      kept[at] = mask & lowBits(lowestBit(mask) + sum - least + 1) & ~tooLow;
    }
    return 0;
  };
}

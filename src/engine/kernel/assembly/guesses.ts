// Where to guess, and the stack of boards to return to when a guess is done with.
import {
  CANDIDATES,
  candidatesAt,
  copyVectors,
  decidedLanes,
  HOUSE_BYTES,
  houseAddress,
  houseCount,
  laneBits,
  MAX_CELLS,
  MAX_HOUSES,
  rowCount,
  size,
} from './board';
import { FAILURES, openLines, setCandidates, setOpenLines } from './propagate';

// A guess is the open lines (u64), the slot (i32), its other candidates (i32), and a copy of all candidates.
const HEAD_BYTES: i32 = 16;
const STACK: usize = memory.data(MAX_CELLS * (HEAD_BYTES + MAX_HOUSES * HOUSE_BYTES), 64);

export let depth: i32 = 0;

/** Twice as much for an open line, since deciding its cells is what prunes. */
function weightOf(house: i32): f32 {
  return load<f32>(house << 2, FAILURES) * <f32>(((openLines >> house) & 1) + 1);
}

/**
 * The open cell with the fewest candidates per past failure, or -1. While clues are open, each step in its
 * tallest candidate doubles a cell's claim: tall buildings settle the clues, and keep the filter's work small.
 */
export function chooseSlot(): i32 {
  const heightCounts = openLines === 0 ? 0 : -1;
  let best = -1;
  for (let row = 0; row < rowCount; row++) {
    const masks = houseAddress(row);
    const rowWeight = weightOf(row);
    let open = laneBits(decidedLanes(v128.load(masks)), decidedLanes(v128.load(masks, 16))) ^ 0xffff;
    for (; open !== 0; open &= open - 1) {
      const slot = (row << 4) + ctz(open);
      const mask = candidatesAt(slot);
      const claim = (rowWeight + weightOf(size + ctz(open))) / <f32>popcnt(mask);
      // Positive floats order as their bits do: the height joins the exponent, and the slot the last byte.
      const height = (31 - clz(mask)) & heightCounts;
      best = max(best, ((reinterpret<i32>(claim) + (height << 23)) & ~255) | slot);
    }
  }
  return best < 0 ? -1 : best & 255;
}

function guessAddress(level: i32): usize {
  return STACK + level * (HEAD_BYTES + houseCount * HOUSE_BYTES);
}

export function forgetGuesses(): void {
  depth = 0;
}

export function guessTallest(slot: i32): void {
  const guess = guessAddress(depth++);
  const tallest = 1 << (31 - clz(candidatesAt(slot)));
  store<u64>(guess, openLines);
  store<i32>(guess, slot, 8);
  store<i32>(guess, candidatesAt(slot) ^ tallest, 12);
  copyVectors(guess + HEAD_BYTES, CANDIDATES, houseCount * HOUSE_BYTES);
  setCandidates(slot, tallest);
}

export function returnToDepth(level: i32): void {
  const guess = guessAddress(level);
  depth = level;
  setOpenLines(load<u64>(guess));
  copyVectors(CANDIDATES, guess + HEAD_BYTES, houseCount * HOUSE_BYTES);
}

export function refuteLastGuess(): void {
  returnToDepth(depth - 1);
  const guess = guessAddress(depth);
  setCandidates(load<i32>(guess, 8), load<i32>(guess, 12));
}

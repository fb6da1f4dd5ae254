// Remembers the line filter's answers, since a search meets the same lines again and again.
//
// An entry is one cache line: the question's masks, then the answer's. Lines are at most 13 long, so the
// last two lanes of each half are free. The question keeps its clues there, and the answer its notes.
import { CLUES, houseAddress, parks, size } from './board';
import { tableIndex } from './hash';
import { filterLine } from './line-filter';

const INDEX_BITS: i32 = 13;
const ENTRIES: usize = memory.data(64 << INDEX_BITS, 64);

/** In an answer, a u16: the positions that lost candidates, or `NO_FILLING`. */
export const CHANGED: usize = 28;
export const NO_FILLING: i32 = 0xffff;
/** In an answer, a u16: 0 if every remaining filling meets the clues, so that they can be forgotten. */
export const IS_OPEN: usize = 30;

/** Whether some cell may still turn out either seen or hidden, looking from `first` in steps of `step` bytes. */
function hasDoubtfulCell(first: usize, step: i32): bool {
  const park = <i32>(parks > 0);
  let surelyHidden = park;
  let maybeHidden = park;
  let isDoubtful = false;
  for (let position = 0; position < size; position++) {
    const mask = <i32>load<u16>(first + position * step);
    isDoubtful |= ((mask & ~surelyHidden) !== 0) & ((mask & maybeHidden) !== 0);
    surelyHidden |= mask ^ (mask - 1);
    maybeHidden |= 0x7fffffff >>> clz(mask);
  }
  return isDoubtful;
}

function writeAnswer(house: i32, answer: usize): void {
  const line = houseAddress(house);
  const front = load<u8>(house << 1, CLUES);
  const back = load<u8>(house << 1, CLUES + 1);
  if (!filterLine(line, front, back, answer)) {
    store<u16>(answer, NO_FILLING, CHANGED);
    return;
  }
  let changed = 0;
  for (let at = 0; at < size; at++) {
    changed |= (<i32>(load<u16>(line + (at << 1)) !== load<u16>(answer + (at << 1)))) << at;
  }
  const lastCell = answer + ((size - 1) << 1);
  const isOpen = (front > 0 && hasDoubtfulCell(answer, 2)) || (back > 0 && hasDoubtfulCell(lastCell, -2));
  store<u16>(answer, changed, CHANGED);
  store<u16>(answer, <i32>isOpen, IS_OPEN);
}

/** The address of the filter's answer for a house as it stands. It is good until the next call. */
export function filteredLine(house: i32): usize {
  const rules = <i32>load<u16>(house << 1, CLUES) | (size << 16) | (parks << 24);
  const low = v128.load(houseAddress(house));
  const high = i32x4.replace_lane(v128.load(houseAddress(house), 16), 3, rules);
  const mixed = v128.xor(low, i64x2.add(i64x2.shl(high, 7), i64x2.shr_u(high, 23)));
  const index = tableIndex(i64x2.extract_lane(mixed, 0), i64x2.extract_lane(mixed, 1), INDEX_BITS);
  const entry = ENTRIES + (index << 6);
  if (v128.any_true(v128.or(v128.xor(low, v128.load(entry)), v128.xor(high, v128.load(entry, 16))))) {
    v128.store(entry, low);
    v128.store(entry, high, 16);
    writeAnswer(house, entry + 32);
  }
  return entry + 32;
}

// What a key means at a place on the board.

import { type Cell, EMPTY, PARK, type Puzzle, SIDES, tallestHeight } from '../../../data/puzzle.ts';
import { symbolOf } from '../../../data/symbols.ts';
import { valuesOf } from '../../../data/values.ts';
import { largestClue, mayHaveClueAt } from '../../../model/rules.ts';
import { clueAt, isSameCell, placeOfClue } from '../../board/places.ts';

/** `text` is what has been typed at the place so far, which the next key may continue. No value erases. */
export type Typed = { value?: number; text: string } | { refusal: string };

const ERASING_KEYS = ['Backspace', 'Delete', ' ', '.', '-', '0'];
/** Up to here a number is quickly typed again, so a digit too many starts afresh and Backspace takes all of it. */
const SHORT = 2;

function otherKey(key: string, expected: string): Typed | undefined {
  if (ERASING_KEYS.includes(key)) return { text: '' };
  return [...key].length === 1 ? { refusal: `“${key}” does not fit here: ${expected}.` } : undefined;
}

/** Digits join up for as long as they make a number in the range: up to 12, `1` and then `2` is 12. */
export function readNumber(
  [least, most]: [number, number],
  expected: string,
  before: string,
  key: string,
): Typed | undefined {
  const typed = (text: string): Typed => ({ value: Number(text), text });
  const isLong = before.length > SHORT;
  if (key === 'Backspace' && before.length > 1 && String(most).length > SHORT)
    return typed(before.slice(0, -1));
  if (!/^\d$/.test(key)) return otherKey(key, expected);
  const text = [before + key, ...(isLong ? [] : [key])].find(
    (text) => Number(text) >= least && Number(text) <= most,
  );
  if (text) return typed(String(Number(text)));
  return isLong ? { refusal: `${before}${key} is too large: ${expected}.` } : otherKey(key, expected);
}

export function readClueKey(puzzle: Puzzle, before: string, key: string): Typed | undefined {
  const { size } = puzzle;
  const most = largestClue(puzzle);
  return readNumber([1, most], `in this ${size}×${size}, clues run from 1 to ${most}`, before, key);
}

/** Keys join up for as long as they spell a symbol. */
export function readCellKey(puzzle: Puzzle, before: string, key: string): Typed | undefined {
  const values = valuesOf(puzzle);
  const hasParks = values.includes(PARK);
  const known = values.map((value): [string, number] => [symbolOf(puzzle, value), value]);
  if (hasParks) known.push(['p', PARK]);
  for (const text of [before + key, key]) {
    const match =
      known.find(([spelling]) => spelling === text) ??
      known.find(([spelling]) => spelling.toLowerCase() === text.toLowerCase());
    if (match) return { value: match[1], text };
    if (known.some(([spelling]) => spelling.startsWith(text))) return { value: EMPTY, text };
  }
  const [lowest, tallest] = [1, tallestHeight(puzzle)].map((height) => symbolOf(puzzle, height));
  const park = hasParks ? ', or x for a park' : '';
  return otherKey(key, `in this ${puzzle.size}×${puzzle.size}, cells hold ${lowest} to ${tallest}${park}`);
}

/** The places for clues, along each side in turn. */
export function cluePlaces(puzzle: Puzzle): Cell[] {
  const slots = SIDES.flatMap((side) => Array.from({ length: puzzle.size }, (_, index) => ({ side, index })));
  return slots
    .filter(({ side, index }) => mayHaveClueAt(puzzle, side, index))
    .map((slot) => placeOfClue(puzzle.size, slot));
}

/** The place to type next: through the clues, then through the cells in reading order. */
export function nextPlace(puzzle: Puzzle, place: Cell): Cell {
  const { size } = puzzle;
  if (!clueAt(size, place)) {
    const cell = (place.row * size + place.col + 1) % (size * size);
    return { row: Math.floor(cell / size), col: cell % size };
  }
  const places = cluePlaces(puzzle);
  return places[places.findIndex((other) => isSameCell(other, place)) + 1] ?? { row: 0, col: 0 };
}

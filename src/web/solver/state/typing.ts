// What a key means at a place on the board.

import { type Cell, EMPTY, PARK, type Puzzle, SIDES, tallestHeight } from '../../../data/puzzle.ts';
import { symbolOf } from '../../../data/symbols.ts';
import { valuesOf } from '../../../data/values.ts';
import { solverWords } from '../../../language/areas/app/solver.ts';
import type { Expected } from '../../../language/en/app/solver.ts';
import { largestClue, mayHaveClueAt } from '../../../model/rules.ts';
import { clueAt, isSameCell, placeOfClue } from '../../board/places.ts';
import { local } from '../../language.ts';
import { plainDigits } from '../../ui/digits.ts';

/** `text` is what has been typed at the place so far, which the next key may continue. No value erases. */
export type Typed = { value?: number; text: string } | { refusal: string };

const ERASING_KEYS = ['Backspace', 'Delete', ' ', '.', '-', '0'];
/** Up to here a number is quickly typed again, so a digit too many starts afresh and Backspace takes all of it. */
const SHORT = 2;

function otherKey(key: string, expected: Expected): Typed | undefined {
  if (ERASING_KEYS.includes(key)) return { text: '' };
  return [...key].length === 1 ? { refusal: local(solverWords).refusals.misfit(key, expected) } : undefined;
}

/** Digits join up for as long as they make a number in the range: up to 12, `1` and then `2` is 12. */
export function readNumber(
  [least, most]: [number, number],
  expected: Expected,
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
  return isLong
    ? { refusal: local(solverWords).refusals.tooLarge(before + key, expected) }
    : otherKey(key, expected);
}

export function readClueKey(puzzle: Puzzle, before: string, key: string): Typed | undefined {
  const { size } = puzzle;
  const most = largestClue(puzzle);
  return readNumber([1, most], { kind: 'clue', size, most }, before, key);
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
      known.find(([spelling]) => plainDigits(spelling).toLowerCase() === text.toLowerCase());
    if (match) return { value: match[1], text };
    if (known.some(([spelling]) => spelling.startsWith(text))) return { value: EMPTY, text };
  }
  const [lowest, tallest] = [1, tallestHeight(puzzle)].map((height) => symbolOf(puzzle, height));
  return otherKey(key, { kind: 'cell', size: puzzle.size, lowest, tallest, hasParks });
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

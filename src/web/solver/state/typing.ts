// What a key means at a place on the board.

import { type Cell, EMPTY, PARK, type Puzzle, SIDES, tallestHeight } from '../../../data/puzzle.ts';
import { symbolOf } from '../../../data/symbols.ts';
import { valuesOf } from '../../../data/values.ts';
import { largestClue } from '../../../model/rules.ts';
import { clueAt, placeOfClue } from '../../board/places.ts';

/** `text` is what has been typed at the place so far, which the next key may continue. */
export type Typed = { value: number; text: string } | { refusal: string };

const ERASING_KEYS = ['Backspace', 'Delete', ' ', '.', '-', '0'];

function spellings(puzzle: Puzzle, isClue: boolean): [text: string, value: number][] {
  if (isClue) return Array.from({ length: largestClue(puzzle) }, (_, at) => [String(at + 1), at + 1]);
  const values = valuesOf(puzzle).map((value): [string, number] => [symbolOf(puzzle, value), value]);
  return puzzle.parks ? [...values, ['p', PARK]] : values;
}

function refusal(puzzle: Puzzle, isClue: boolean, key: string): string {
  const [lowest, tallest] = [1, tallestHeight(puzzle)].map((height) => symbolOf(puzzle, height));
  const range = isClue ? `clues run from 1 to ${largestClue(puzzle)}` : `cells hold ${lowest} to ${tallest}`;
  const park = !isClue && puzzle.parks ? ', or x for a park' : '';
  return `“${key}” does not fit here: in this ${puzzle.size}×${puzzle.size}, ${range}${park}.`;
}

/** Digits join up for as long as they make a value: on a 12×12, `1` and then `2` is 12. */
export function readKey(puzzle: Puzzle, isClue: boolean, before: string, key: string): Typed | undefined {
  const known = spellings(puzzle, isClue);
  for (const text of [before + key, key]) {
    const match =
      known.find(([spelling]) => spelling === text) ??
      known.find(([spelling]) => spelling.toLowerCase() === text.toLowerCase());
    if (match) return { value: match[1], text };
    if (known.some(([spelling]) => spelling.startsWith(text))) return { value: EMPTY, text };
  }
  if (ERASING_KEYS.includes(key)) return { value: EMPTY, text: '' };
  return [...key].length === 1 ? { refusal: refusal(puzzle, isClue, key) } : undefined;
}

/** The place to type next: along each side in turn, then through the cells in reading order. */
export function nextPlace({ size, singleLine }: Puzzle, place: Cell): Cell {
  const slot = clueAt(size, place);
  if (!slot) {
    const cell = (place.row * size + place.col + 1) % (size * size);
    return { row: Math.floor(cell / size), col: cell % size };
  }
  const [side, index] =
    slot.index + 1 < size ? [slot.side, slot.index + 1] : [SIDES[SIDES.indexOf(slot.side) + 1], 0];
  return side && !singleLine ? placeOfClue(size, { side, index }) : { row: 0, col: 0 };
}

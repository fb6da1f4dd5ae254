// Text that is the same in every language.
import { PARK, type Puzzle } from './puzzle.ts';

/** A height in the puzzle's own symbols; a park is `x`. */
export function symbolOf(puzzle: Pick<Puzzle, 'symbols'>, value: number): string {
  return value === PARK ? 'x' : (puzzle.symbols?.[value - 1] ?? String(value));
}

/** Characters that would steer a terminal or reorder the text around them. */
export const CONTROL_CHARACTERS: RegExp = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** Users' text with its control characters spelled out, so that it stays text in a terminal. */
export function printable(text: string): string {
  return text.replace(
    CONTROL_CHARACTERS,
    (found) => `\\u${found.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

// The keys of rules that mark cells are everyday words, and a file may use them as such: `"regions": "EU"`,
// `"cages": false`.
import type { Message } from '../../data/errors.ts';
import type { Puzzle } from '../../data/puzzle.ts';
import { readingWarning } from '../../language/en/errors/reading.ts';
import { isOn } from '../../model/keys.ts';
import { marksCells, RULES } from '../../model/rules.ts';
import { isObject } from '../input/json.ts';

export const MARK_KEYS: readonly (keyof Puzzle)[] = RULES.filter(marksCells).map(({ keys }) => keys[0]);

/** A few words or a count: too short for a map of a 4×4, and naming no cell. */
function isRemark(value: unknown): boolean {
  const areWords = Array.isArray(value) && value.every((item) => typeof item === 'string');
  return (areWords || typeof value !== 'object') && /^(?!.*r\d+c\d).{0,15}$/i.test(String(value));
}

/** Takes the values that cannot be marks out of the puzzle, each with a warning unless it is off. */
export function dropRemarks(puzzle: Puzzle): Message[] {
  const warnings: Message[] = [];
  for (const key of isObject(puzzle) ? MARK_KEYS : []) {
    const value: unknown = puzzle[key];
    if (value === undefined || !isRemark(value)) continue;
    if (isOn(value)) warnings.push(readingWarning('json-key-left-out', { key }));
    delete puzzle[key];
  }
  return warnings;
}

// A misspelt key must never be ignored: the puzzle would silently lose a side of clues or a rule.
import { PuzzleError } from '../data/errors.ts';
import type { Puzzle } from '../data/puzzle.ts';
import { quoted } from '../language/en/names.ts';

export const PUZZLE_KEYS: readonly (keyof Puzzle)[] = [
  'size',
  'top',
  'bottom',
  'left',
  'right',
  'givens',
  'parks',
  'diagonals',
  'box',
  'sums',
  'singleLine',
  'symbols',
];

const GIVENS_ADVICE = 'given cells go in "givens"';
const MISTAKEN_KEYS = new Map([
  ['grid', GIVENS_ADVICE],
  ['board', GIVENS_ADVICE],
  ['cells', GIVENS_ADVICE],
  ['boxes', 'the shape of the boxes goes in "box"'],
  ['clues', 'clues go in "top", "bottom", "left" and "right"'],
]);

const harmlessKeys = new Set<string>(PUZZLE_KEYS);
const MAX_REMEMBERED_KEYS = 1000;

/** One letter added, dropped or changed, or two neighbours swapped. */
export function isWithinOneEdit(a: string, b: string): boolean {
  let start = 0;
  while (start < a.length && a[start] === b[start]) start++;
  const [restA, restB] = [a.slice(start), b.slice(start)];
  const swapped = restA[0] === restB[1] && restA[1] === restB[0] && restA.slice(2) === restB.slice(2);
  return swapped || restA.slice(1) === restB.slice(1) || restA.slice(1) === restB || restA === restB.slice(1);
}

export function refuseMistakenKeys(record: object): void {
  for (const key in record) {
    if (harmlessKeys.has(key)) continue;
    const lowerCase = key.toLowerCase();
    const meant = PUZZLE_KEYS.find((known) => isWithinOneEdit(lowerCase, known.toLowerCase()));
    const advice = MISTAKEN_KEYS.get(lowerCase) ?? (meant && `did you mean "${meant}"?`);
    if (advice) throw new PuzzleError(`unknown key ${quoted(key)}: ${advice}`);
    if (harmlessKeys.size < MAX_REMEMBERED_KEYS) harmlessKeys.add(key);
  }
}

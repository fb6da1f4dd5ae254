// A misspelt key must never be ignored: the puzzle would silently lose a side of clues or a rule.
import type { Puzzle } from '../data/puzzle.ts';
import { puzzleError } from './checks.ts';
import { RULES } from './rules.ts';
import { isWithinOneEdit } from './spelling.ts';

export const PUZZLE_KEYS: readonly (keyof Puzzle)[] = [
  ...new Set([
    'size',
    'top',
    'bottom',
    'left',
    'right',
    'givens',
    ...RULES.flatMap(({ keys }) => keys),
    'symbols',
  ] as const),
];

const MISTAKEN_KEYS = new Map<string, 'givens-key' | 'box-key' | 'clues-key'>([
  ['grid', 'givens-key'],
  ['board', 'givens-key'],
  ['cells', 'givens-key'],
  ['boxes', 'box-key'],
  ['clues', 'clues-key'],
]);

const harmlessKeys = new Set<string>(PUZZLE_KEYS);
const MAX_REMEMBERED_KEYS = 1000;

export function refuseMistakenKeys(record: object): void {
  for (const key in record) {
    if (harmlessKeys.has(key)) continue;
    const lowerCase = key.toLowerCase();
    const meant = PUZZLE_KEYS.find((known) => isWithinOneEdit(lowerCase, known.toLowerCase()));
    const mistake = MISTAKEN_KEYS.get(lowerCase);
    if (mistake) throw puzzleError(mistake, { key });
    if (meant) throw puzzleError('mistaken-key', { key, meant });
    if (harmlessKeys.size < MAX_REMEMBERED_KEYS) harmlessKeys.add(key);
  }
}

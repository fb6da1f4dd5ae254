import { loadLibraryEntry } from '../collection/load.ts';
import { LIBRARY_LENGTH } from '../collection/numbers.ts';
import type { Puzzle } from '../data/puzzle.ts';
import { normalizePuzzle } from '../model/validate.ts';
import { creditsOf } from './credits.ts';
import type { Draft } from './examine.ts';

/** A file may use any `id`, so the puzzle must also be the collection's before it is printed with that number. */
export async function draftOfRecord(record: Puzzle & { id?: unknown }): Promise<Draft> {
  const { id } = record;
  const puzzle = normalizePuzzle(record);
  const draft = { ...creditsOf(record), puzzle };
  if (typeof id !== 'number' || !Number.isInteger(id) || id < 1 || id > LIBRARY_LENGTH) return draft;
  const entry = await loadLibraryEntry(id);
  const isSame = JSON.stringify({ ...puzzle, symbols: undefined }) === JSON.stringify(entry.puzzle);
  return isSame ? { ...entry, ...draft } : draft;
}

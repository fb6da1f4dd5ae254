// How the collection is numbered. This module holds no puzzles, so it costs nothing to import.
import { errorsOf } from '../language/catalogue.ts';
import { COLLECTION_ERRORS } from '../language/en/errors/collection.ts';

export const collectionError = errorsOf(COLLECTION_ERRORS);

export const BLOCK_LENGTH = 500;
/** The size of the puzzles in each block of 500, in order. */
export const BLOCK_SIZES: readonly number[] = [4, 5, 6, 7, 8, 9];
export const LIBRARY_LENGTH = 3000;

/** Throws `PuzzleError` unless the collection has this number. */
export function locateNumber(number: number): { size: number; offset: number } {
  if (!Number.isInteger(number) || number < 1 || number > LIBRARY_LENGTH) {
    throw collectionError('no-such-number', { found: number, last: LIBRARY_LENGTH });
  }
  return { size: BLOCK_SIZES[Math.floor((number - 1) / BLOCK_LENGTH)], offset: (number - 1) % BLOCK_LENGTH };
}

export function firstNumberOfSize(size: number): number {
  const block = BLOCK_SIZES.indexOf(size);
  if (block < 0) throw collectionError('no-such-block', { found: size });
  return block * BLOCK_LENGTH + 1;
}

import type { PuzzleError } from '../data/errors.ts';
import { MAX_SIZE } from '../data/puzzle.ts';
import { readingError } from '../language/en/errors/reading.ts';

/** Characters in one line, JSON object or saved game. A full 32×32 takes about 4,000. */
export const MAX_RECORD_LENGTH = 1_000_000;
/** Brackets open at once. A puzzle needs 3. */
export const MAX_NESTING = 64;
/** The cells in a row of the largest frame. */
export const WIDEST_ROW: number = MAX_SIZE + 2;

export function tooLong(): PuzzleError {
  return readingError('record-too-long');
}

/** Refuses a size before anything that large is built. `height` is for formats that state both sides. */
export function checkedSize(size: number, height?: number): number {
  if (height !== undefined && height !== size)
    throw readingError('board-not-square', { width: size, height });
  if (Number.isInteger(size) && size >= 1 && size <= MAX_SIZE) return size;
  throw readingError('size-out-of-range', { size, limit: MAX_SIZE });
}

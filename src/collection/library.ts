// The whole collection, at once. Pages that mind their weight use load.ts instead.
import type { Puzzle } from '../data/puzzle.ts';
import size4 from './data/size-4.ts';
import size5 from './data/size-5.ts';
import size6 from './data/size-6.ts';
import size7 from './data/size-7.ts';
import size8 from './data/size-8.ts';
import size9 from './data/size-9.ts';
import { type Block, decodeEntry, type LibraryEntry } from './encoding.ts';
import { locateNumber } from './numbers.ts';

const BLOCKS: Record<number, Block> = { 4: size4, 5: size5, 6: size6, 7: size7, 8: size8, 9: size9 };

/** A puzzle of the collection with its level and score, which are stored, so nothing is solved. */
export function libraryEntry(number: number): LibraryEntry {
  const { size, offset } = locateNumber(number);
  return decodeEntry(BLOCKS[size], offset);
}

/** A puzzle of the collection, from 1 to 3000. A number's puzzle never changes. */
export function libraryPuzzle(number: number): Puzzle {
  return libraryEntry(number).puzzle;
}

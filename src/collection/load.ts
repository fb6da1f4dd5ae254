// The collection one block at a time, so that a page downloads only the size that it shows.
import { type Block, decodeBlock, decodeEntry, type LibraryEntry } from './encoding.ts';
import { firstNumberOfSize, locateNumber } from './numbers.ts';

const IMPORTS: Record<number, () => Promise<{ default: Block }>> = {
  4: () => import('./data/size-4.ts'),
  5: () => import('./data/size-5.ts'),
  6: () => import('./data/size-6.ts'),
  7: () => import('./data/size-7.ts'),
  8: () => import('./data/size-8.ts'),
  9: () => import('./data/size-9.ts'),
};

export async function loadLibraryEntry(number: number): Promise<LibraryEntry> {
  const { size, offset } = locateNumber(number);
  return decodeEntry((await IMPORTS[size]()).default, offset);
}

/** The 500 puzzles of one size, in order. */
export async function loadLibraryBlock(size: number): Promise<LibraryEntry[]> {
  const known = locateNumber(firstNumberOfSize(size)).size;
  return decodeBlock((await IMPORTS[known]()).default);
}

// The kinds of puzzle that a player can ask for.
import { BLOCK_SIZES } from '../collection/numbers.ts';
import { LEVELS, type Level } from '../data/puzzle.ts';

/** A size or level that is left out may be any. */
export interface Wish {
  /** The name of one of the generator's kinds. */
  variant: string;
  /** The names of rules to have on top of it. */
  rules?: string[];
  size?: number;
  level?: Level;
  /** Generate it, even if the collection has such puzzles. */
  fresh: boolean;
}

export function isFromCollection({ variant, rules, fresh }: Wish): boolean {
  return variant === 'plain' && !rules?.length && !fresh;
}

/** The sizes of the collection to try for a wish. With no wish at all, those of the classic set. */
export function collectionSizes({ size, level }: Wish): readonly number[] {
  if (size) return [size];
  return level && LEVELS.indexOf(level) >= LEVELS.indexOf('expert')
    ? BLOCK_SIZES.slice(3)
    : BLOCK_SIZES.slice(0, 3);
}

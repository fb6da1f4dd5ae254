// The kinds of puzzle that a player can ask for.
import { BLOCK_SIZES } from '../collection/numbers.ts';
import { LEVELS, type Level, type Puzzle, type Side } from '../data/puzzle.ts';

export const VARIANT_NAMES = [
  'plain',
  'parks',
  'diagonals',
  'sums',
  'single-line',
  'skyscraper-sudoku',
  'sudoku',
] as const;

export type VariantName = (typeof VARIANT_NAMES)[number];

/** A size or level that is left out may be any. */
export interface Wish {
  variant: VariantName;
  size?: number;
  level?: Level;
  /** Generate it, even if the collection has such puzzles. */
  fresh: boolean;
}

export type VariantOptions = Omit<Puzzle, Side | 'givens'> & { clues?: 'none' };

const BOXES: Record<number, [width: number, height: number]> = { 4: [2, 2], 6: [3, 2], 8: [4, 2], 9: [3, 3] };

export function sizesOf(variant: VariantName): readonly number[] {
  return variant.endsWith('sudoku') ? Object.keys(BOXES).map(Number) : BLOCK_SIZES;
}

export function isFromCollection({ variant, fresh }: Wish): boolean {
  return variant === 'plain' && !fresh;
}

/** The sizes of the collection to try for a wish. With no wish at all, those of the classic set. */
export function collectionSizes({ size, level }: Wish): readonly number[] {
  if (size) return [size];
  return level && LEVELS.indexOf(level) >= LEVELS.indexOf('expert')
    ? BLOCK_SIZES.slice(3)
    : BLOCK_SIZES.slice(0, 3);
}

/** The generator's options for a variant. */
export function variantOptions(variant: VariantName, size: number): VariantOptions {
  const options = {
    plain: {},
    parks: { parks: 1 },
    diagonals: { diagonals: true },
    sums: { sums: true },
    'single-line': { singleLine: true },
    'skyscraper-sudoku': { box: BOXES[size] },
    sudoku: { box: BOXES[size], clues: 'none' as const },
  };
  return { size, ...options[variant] };
}

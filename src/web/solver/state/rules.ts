// The size and variant of a draft, and what becomes of its clues and cells when they change.

import { hasClues, MAX_SIZE, PARK, type Puzzle, tallestHeight } from '../../../data/puzzle.ts';
import { type Item, isClue, listItems, rulesOf, withItems } from '../../../model/items.ts';
import { largestClue } from '../../../model/rules.ts';

export const VARIANTS = {
  classic: 'Classic',
  parks: 'Parks',
  diagonals: 'Diagonals',
  sums: 'Sums',
  'single-line': 'Single line',
  'skyscraper-sudoku': 'Skyscraper Sudoku',
  sudoku: 'Sudoku',
  combined: 'Combined',
} as const;

export type Variant = keyof typeof VARIANTS;
export type Box = NonNullable<Puzzle['box']>;

export function variantOf(puzzle: Puzzle): Variant {
  const rules = (['parks', 'diagonals', 'sums', 'box'] as const).filter((rule) => puzzle[rule]);
  if (puzzle.singleLine) return 'single-line';
  if (rules.length !== 1) return rules.length === 0 ? 'classic' : 'combined';
  if (rules[0] !== 'box') return rules[0];
  return hasClues(puzzle) ? 'skyscraper-sudoku' : 'sudoku';
}

/** The boxes that tile a size, the usual one first: nearly square, and wider than tall. */
export function boxesOf(size: number): Box[] {
  const widths = Array.from({ length: size }, (_, at) => size - at);
  return widths
    .filter((width) => width > 1 && width < size && size % width === 0)
    .map((width): Box => [width, size / width])
    .sort((a, b) => Math.abs(a[0] - a[1]) - Math.abs(b[0] - b[1]));
}

export function sizesOf(variant: Variant): number[] {
  const sizes = Array.from({ length: MAX_SIZE - 1 }, (_, at) => at + 2);
  return variant.endsWith('sudoku') ? sizes.filter((size) => boxesOf(size).length > 0) : sizes;
}

/** The rules of a variant, as near to the puzzle's own as they can be. */
export function rulesFor(puzzle: Puzzle, variant: Variant): Puzzle {
  const size = sizesOf(variant).find((other) => other >= puzzle.size) ?? MAX_SIZE;
  const box = puzzle.box ?? boxesOf(size)[0];
  const rules: Record<Variant, Partial<Puzzle>> = {
    classic: {},
    parks: { parks: puzzle.parks || 1 },
    diagonals: { diagonals: true },
    sums: { sums: true },
    'single-line': { singleLine: true },
    'skyscraper-sudoku': { box },
    sudoku: { box },
    combined: { ...rulesOf(puzzle), singleLine: false },
  };
  return { symbols: puzzle.symbols, ...rules[variant], size };
}

export function resized(puzzle: Puzzle, size: number): Puzzle {
  const parks = Math.min(puzzle.parks ?? 0, size - 1);
  return { ...rulesOf(puzzle), size, parks, box: puzzle.box && boxesOf(size)[0] };
}

export function fits(rules: Puzzle, item: Item): boolean {
  if (!isClue(item)) {
    const isValue = item.value === PARK ? Boolean(rules.parks) : item.value <= tallestHeight(rules);
    return isValue && item.row < rules.size && item.col < rules.size;
  }
  const hasPlace = rules.singleLine ? item.side === 'left' && item.index === 0 : item.index < rules.size;
  return hasPlace && item.value <= largestClue(rules);
}

/** Other rules, with those of the puzzle's clues and givens that still fit them. */
export function underRules(puzzle: Puzzle, rules: Puzzle, keepsClues: boolean): Puzzle {
  const hasSymbols =
    (rules.symbols?.length ?? 0) >= tallestHeight(rules) && !(rules.parks && rules.symbols?.includes('x'));
  const kept = listItems(puzzle).filter((item) => fits(rules, item) && (keepsClues || !isClue(item)));
  return withItems({ ...rulesOf(rules), symbols: hasSymbols ? rules.symbols : undefined }, kept);
}

import { PuzzleError } from '../data/errors.ts';
import { hasClues, PARK, type Puzzle } from '../data/puzzle.ts';
import { listInWords } from '../language/en/names.ts';
import type { FormatName } from './names.ts';
import { usualBox } from './shapes.ts';
import { isUsualAlphabet } from './sudoku/alphabets.ts';

const FEATURES = {
  clues: hasClues,
  givens: (puzzle: Puzzle) => puzzle.givens,
  parks: (puzzle: Puzzle) => puzzle.parks,
  'given parks': (puzzle: Puzzle) => puzzle.givens?.some((row) => row.includes(PARK)),
  boxes: (puzzle: Puzzle) => puzzle.box,
  diagonals: (puzzle: Puzzle) => puzzle.diagonals,
  sums: (puzzle: Puzzle) => puzzle.sums,
  'single-line rule': (puzzle: Puzzle) => puzzle.singleLine,
  symbols: (puzzle: Puzzle) => puzzle.symbols && !isUsualAlphabet(puzzle.symbols),
};

export type Feature = keyof typeof FEATURES;

export function cannotHold(format: FormatName, what: string): PuzzleError {
  const others = format === 'text' ? 'json holds' : 'json and text hold';
  return new PuzzleError(`the ${format} format cannot hold ${what}; ${others} everything`);
}

/** Refuses a normalized puzzle that has any feature but those `held`. */
export function requireOnly(format: FormatName, puzzle: Puzzle, held: readonly Feature[]): void {
  const lost = (Object.keys(FEATURES) as Feature[]).filter(
    (feature) => !held.includes(feature) && FEATURES[feature](puzzle),
  );
  const named = lost.filter((feature) => feature !== 'given parks' || !lost.includes('parks'));
  if (named.length > 0) throw cannotHold(format, `this puzzle's ${listInWords(named)}`);
}

/** For formats that do not state their boxes, so that a reader takes the usual ones. */
export function requireUsualBox(format: FormatName, { size, box }: Puzzle): void {
  if (!box) throw cannotHold(format, 'a puzzle without boxes');
  if (box[0] !== usualBox(size)?.[0]) throw cannotHold(format, `boxes ${box[0]} wide and ${box[1]} tall`);
}

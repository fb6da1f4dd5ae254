// The same puzzle twice, also turned or mirrored: within one file, or in this one and an earlier one.
import type { Message } from '../data/errors.ts';
import type { Puzzle } from '../data/puzzle.ts';
import type { ExercisePlace } from '../language/facts/paper.ts';
import { canonicalPuzzle, transformPuzzle } from '../model/symmetry.ts';
import { printError, printWarning } from './errors.ts';
import { placeOn, type Sheet } from './exercise.ts';

/** Other symbols do not make another puzzle. */
function textOf(puzzle: Puzzle): string {
  return JSON.stringify({ ...puzzle, symbols: undefined });
}

export function repeatsIn(sheets: readonly Sheet[]): Message[] {
  const seen = new Map<string, { place: ExercisePlace; puzzle: Puzzle }>();
  return sheets.flatMap((sheet) =>
    sheet.exercises.flatMap(({ puzzle }, at) => {
      const [key, place] = [textOf(canonicalPuzzle(puzzle)), placeOn(sheet, at)];
      const earlier = seen.get(key);
      if (!earlier) {
        seen.set(key, { place, puzzle });
        return [];
      }
      const isTurned = textOf(transformPuzzle(puzzle, 0)) !== textOf(transformPuzzle(earlier.puzzle, 0));
      return printWarning('print-repeat', { exercise: place, earlier: earlier.place, isTurned });
    }),
  );
}

/** Tells whether a puzzle is one of these. */
export type Exclusion = (puzzle: Puzzle) => boolean;

export function exclusionOf(puzzles: readonly Puzzle[]): Exclusion {
  const keys = new Set(puzzles.map((puzzle) => textOf(canonicalPuzzle(puzzle))));
  return (puzzle) => keys.size > 0 && keys.has(textOf(canonicalPuzzle(puzzle)));
}

/** What is left of the puzzles that a user gave, and a warning if that is not all. */
export function withoutExcluded<Item extends { puzzle: Puzzle }>(
  items: readonly Item[],
  isExcluded: Exclusion,
): { kept: Item[]; messages: Message[] } {
  const kept = items.filter(({ puzzle }) => !isExcluded(puzzle));
  const count = items.length - kept.length;
  if (count > 0 && kept.length === 0) throw printError('print-all-excluded');
  return { kept, messages: count > 0 ? [printWarning('print-excluded', { count })] : [] };
}

// A puzzle's own title and author. They come with its file and are no part of the puzzle, so one that cannot be
// printed is left out with a warning, where a text that the user typed for the page is refused.
import { type Message, PuzzleError } from '../data/errors.ts';
import { printWarning } from './errors.ts';
import { type Credits, type Exercise, placeOn, type Sheet } from './exercise.ts';
import { readTitle } from './options.ts';
import type { Typesetter } from './text/typesetter.ts';

const PARTS = ['title', 'author'] as const;

export function creditsOf(record: object): Credits {
  const entries = PARTS.map((part) => [part, (record as Record<string, unknown>)[part]]);
  return Object.fromEntries(entries.filter(([, text]) => typeof text === 'string' && text.trim() !== ''));
}

/** Tidies each in place, or removes it. */
export function settleCredits(sheets: readonly Sheet[], type: Typesetter): Message[] {
  const settle = (sheet: Sheet, exercise: Exercise, at: number, part: keyof Credits): Message[] => {
    try {
      const text = readTitle(exercise[part] ?? '');
      type.assertPrintable(text, { kind: 'title' });
      exercise[part] = text;
      return [];
    } catch (error) {
      if (!(error instanceof PuzzleError)) throw error;
      exercise[part] = undefined;
      const { character } = error.facts as { character?: string };
      return [printWarning('print-credit-left-out', { exercise: placeOn(sheet, at), part, character })];
    }
  };
  return sheets.flatMap((sheet) =>
    sheet.exercises.flatMap((exercise, at) =>
      PARTS.filter((part) => exercise[part]).flatMap((part) => settle(sheet, exercise, at, part)),
    ),
  );
}

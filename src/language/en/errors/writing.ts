// Why a format cannot hold a puzzle, or its own program will not open it.
import { errorsOf, messagesOf } from '../../catalogue.ts';
import { listInWords } from '../names.ts';

/** A part of a puzzle: `clues`, a key of `Puzzle`, or the value of its `clueKind`. */
export type Feature = { key: string } | { clueKind: string };

function featureName(feature: Feature): string {
  if ('clueKind' in feature) return `${feature.clueKind} clues`;
  const words = feature.key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
  if (words === 'box') return 'boxes';
  return words.endsWith('s') ? words : `${words} rule`;
}

export function cannotHold(format: string, what: string): string {
  return `the ${format} format cannot hold ${what}; ${format === 'text' ? 'json holds' : 'json and text hold'} everything`;
}

type Of<Facts = unknown> = { format: string } & Facts;

export const WRITING = {
  'cannot-hold': ({ format, lost }: Of<{ lost: Feature[] }>) =>
    cannotHold(format, `this puzzle's ${listInWords(lost.map(featureName))}`),
  'cannot-hold-given-parks': ({ format }: Of) => cannotHold(format, "this puzzle's given parks"),
  'cannot-hold-symbols': ({ format }: Of) =>
    cannotHold(format, "this puzzle's symbols, which look like each other or like parts of the frame"),
  'needs-boxes': ({ format }: Of) => cannotHold(format, 'a puzzle without boxes'),
  'cannot-hold-boxes': ({ format, box }: Of<{ box: readonly number[] }>) =>
    cannotHold(format, `boxes ${box[0]} wide and ${box[1]} tall`),
  'cannot-hold-size': ({ format, sizes }: Of<{ sizes: readonly number[] }>) =>
    cannotHold(
      format,
      `a Sudoku of any size but ${listInWords(
        sizes.map((size) => `${size}×${size}`),
        'or',
      )}`,
    ),
  'size-not-played': (facts: { game: string; size: number; smallest: number; largest: number }) =>
    `${facts.game} plays such a puzzle only in sizes ${facts.smallest} to ${facts.largest}, so it will not open this ${facts.size}×${facts.size}`,
};

export const writingError = errorsOf(WRITING);
export const writingWarning = messagesOf(WRITING);

import { hasClues } from '../../data/puzzle.ts';
import { symbolsOf } from '../../render/grid.ts';
import type { Exercise } from '../exercise.ts';
import { chaptersBy } from '../options.ts';
import { ruleTags } from '../rules.ts';
import type { Context } from './page.ts';

export function joined(...parts: (string | false | 0 | undefined)[]): string {
  return parts.filter(Boolean).join(' · ');
}

/**
 * "by Ana · 5×5 · easy · No. 734", and whatever cannot be told from the grid: its variants and its symbols.
 * A book leaves out what its running head says, and the collection's number, which would be taken for its own.
 */
export function noteOf(
  { settings, sentences }: Context,
  { puzzle, level, number, author }: Exercise,
): string {
  const { words, levels, numbers, credits, book, lang } = settings;
  const { size, symbols } = puzzle;
  const inHead = chaptersBy(settings);
  return joined(
    credits && author && sentences.by(words.by, author),
    levels && !inHead.size && `${size}×${size}`,
    levels && !inHead.level && level && words[level],
    numbers && !book && number && sentences.number(words.number, number),
    ...ruleTags(puzzle, words, lang),
    symbols && symbolsOf(puzzle).join(hasClues(puzzle) ? ' < ' : ' '),
  );
}

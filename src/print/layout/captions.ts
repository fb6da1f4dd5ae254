import { hasClues } from '../../data/puzzle.ts';
import { symbolsOf } from '../../render/grid.ts';
import type { Exercise } from '../exercise.ts';
import type { Settings } from '../options.ts';
import { ruleTags } from '../rules.ts';

export function joined(...parts: (string | false | 0 | undefined)[]): string {
  return parts.filter(Boolean).join(' · ');
}

/** "5×5 · easy · No. 734", and whatever cannot be told from the grid: its variants and its symbols. */
export function noteOf({ puzzle, level, number }: Exercise, { words, levels, numbers }: Settings): string {
  const { size, symbols } = puzzle;
  return joined(
    levels && `${size}×${size}`,
    levels && level && words[level],
    numbers && number && `${words.number} ${number}`,
    ...ruleTags(puzzle, words),
    symbols && symbolsOf(puzzle).join(hasClues(puzzle) ? ' < ' : ' '),
  );
}

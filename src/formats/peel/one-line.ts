// Puzzles that can be told at a glance wherever they stand in a line: addresses, game IDs, Sudoku lines.
import type { PuzzleError } from '../../data/errors.ts';
import { readingError } from '../../language/en/errors/reading.ts';
import { unwrapped } from '../input/characters.ts';
import { READERS } from '../list.ts';
import { attempt, firstOf, type Read } from '../reading.ts';

/** After a space, the givens of a game ID would be taken for a remark, and lost. */
function looksLikeCells(word: string): boolean {
  return /^(?=.*\d)(?=.*[a-z])[a-z\d_]+$/.test(word.slice(0, 100)) && !/^\d+x\d+$|[a-y]{2}/.test(word);
}

function amongWords(line: string): Read | undefined {
  if (!/[:/#?%]/.test(line)) return undefined;
  // The app's own address may carry brackets and quotes that are not encoded.
  const parts = /^[^\s"'<([]*\?puzzle=\S+$/.test(line)
    ? [line]
    : line.split(/[\s;"'`<>()[\]|]+|,(?=\d{1,2}[a-z\d]{0,9}:|http)/);
  const words = parts.map(unwrapped).filter(Boolean);
  const reads = [...new Set(words)].flatMap(
    (word) => firstOf(READERS, ({ inWord }) => inWord?.(word, words.length === 1)) ?? [],
  );
  if (reads.length > 1) throw readingError('several-in-line');
  const tail = reads[0] && words.slice(1).find((word, at) => words[at].includes('/') && looksLikeCells(word));
  if (tail) throw readingError('givens-after-space', { text: tail });
  return reads[0];
}

/** How to read the line's puzzle, if it holds one. Words around it, such as a name or a grade, are left out. */
export function sniffLine(text: string): Read | PuzzleError | undefined {
  const line = text.replace(/\s#\s.*/, '').trim();
  return attempt(() => amongWords(line) ?? firstOf(READERS, ({ inLine }) => inLine?.(line)));
}

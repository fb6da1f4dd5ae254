// Puzzles that can be told at a glance wherever they stand in a line: addresses, game IDs, Sudoku lines.
import type { PuzzleError } from '../../data/errors.ts';
import { readingError } from '../../language/en/errors/reading.ts';
import { unwrapped } from '../input/characters.ts';
import { READERS } from '../list.ts';
import { attempt, firstOf, type Read } from '../reading.ts';

const BETWEEN_WORDS = /[\s;"'`<>()[\]|]+|,(?=\d{1,2}[a-z\d]{0,9}:|http)/;
/** After a space, the givens of a game ID would be taken for a remark, and lost. */
const ID_CELLS = /^(?!\d+x\d+$|.*[a-y]{2})(?=.*\d)(?=.*[a-z])[a-z\d_]+$/;

function amongWords(line: string): Read | undefined {
  if (!/[:/#?%]/.test(line)) return undefined;
  // The app's own address may carry brackets and quotes that are not encoded.
  const isOwnAddress = /^[^\s"'<([]*\?puzzle=\S+$/.test(line);
  const words = (isOwnAddress ? [line] : line.split(BETWEEN_WORDS)).map(unwrapped).filter(Boolean);
  const sniff = (word: string): Read[] | Read => firstOf(READERS, (it) => it.inWord?.(word, !words[1])) ?? [];
  const reads = [...new Set(words)].flatMap(sniff);
  if (reads.length > 1) throw readingError('several-in-line');
  const tail = reads[0] && words.slice(1).find((word, at) => words[at].includes('/') && ID_CELLS.test(word));
  if (tail) throw readingError('givens-after-space', { text: tail });
  return reads[0];
}

/** How to read the line's puzzle, if it holds one. Words around it, such as a name or a grade, are left out. */
export function sniffLine(text: string): Read | PuzzleError | undefined {
  const line = text.replace(/\s#\s.*/, '').trim();
  return attempt(() => amongWords(line) ?? firstOf(READERS, ({ inLine }) => inLine?.(line)));
}

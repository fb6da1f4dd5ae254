import type { Message } from '../data/errors.ts';
import type { Grid, Puzzle } from '../data/puzzle.ts';
import { writingError } from '../language/en/errors/writing.ts';
import type { LanguageOptions } from '../language/languages.ts';
import { normalizePuzzle } from '../model/validate.ts';
import { lostIn } from './capacity.ts';
import { formatOf } from './list.ts';
import type { ReadableFormat } from './names.ts';

interface WriteOptions extends LanguageOptions {
  /** Is called only for a format that checks answers. */
  onlySolution?(): Grid | undefined;
}

/** The text, with no line break at its end. Only JSON keeps all other keys, such as `id`. */
export function writePuzzle(
  input: Puzzle,
  name: ReadableFormat,
  { lang, onlySolution }: WriteOptions = {},
): string {
  const puzzle = normalizePuzzle(input);
  const format = formatOf(name);
  const lost = lostIn(format, puzzle);
  if (lost.length > 0) throw writingError('cannot-hold', { format: name, lost });
  const solution = format.checksAnswers ? onlySolution?.() : undefined;
  return format.write(name === 'json' ? input : puzzle, { record: input, solution, lang });
}

export function doubtAbout(puzzle: Puzzle, name: ReadableFormat): Message | undefined {
  return formatOf(name).doubt?.(normalizePuzzle(puzzle));
}

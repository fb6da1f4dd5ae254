import type { Message } from '../data/errors.ts';
import type { Puzzle } from '../data/puzzle.ts';
import { writingError } from '../language/en/errors/writing.ts';
import { normalizePuzzle } from '../model/validate.ts';
import { lostIn } from './capacity.ts';
import { formatOf } from './list.ts';
import type { ReadableFormat } from './names.ts';

/** The text, with no line break at its end. Only JSON keeps other keys, such as `id`. */
export function writePuzzle(input: Puzzle, name: ReadableFormat): string {
  const puzzle = normalizePuzzle(input);
  const format = formatOf(name);
  const lost = lostIn(format, puzzle);
  if (lost.length > 0) throw writingError('cannot-hold', { format: name, lost });
  return format.write(name === 'json' ? input : puzzle);
}

export function doubtAbout(puzzle: Puzzle, name: ReadableFormat): Message | undefined {
  return formatOf(name).doubt?.(normalizePuzzle(puzzle));
}

import type { Message } from '../data/errors.ts';
import type { Puzzle } from '../data/puzzle.ts';
import { type FormatName, formatNamed } from '../formats/names.ts';
import { doubtAbout, writePuzzle } from '../formats/write.ts';
import { toDimacs } from '../sat/dimacs.ts';

/** The puzzle as text, with no line break at its end. Throws `PuzzleError` if the format would lose part of it. */
export function format(puzzle: Puzzle, name: FormatName): string {
  const known = formatNamed(name);
  return known === 'dimacs' ? toDimacs(puzzle).trimEnd() : writePuzzle(puzzle, known);
}

/** Why the format's own program will not open what `format` writes, as Towers will not open a 12×12. */
export function formatWarnings(puzzle: Puzzle, name: FormatName): Message[] {
  const known = formatNamed(name);
  const doubt = known === 'dimacs' ? undefined : doubtAbout(puzzle, known);
  return doubt ? [doubt] : [];
}

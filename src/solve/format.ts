import type { Puzzle } from '../data/puzzle.ts';
import { type FormatName, formatNamed } from '../formats/names.ts';
import { writePuzzle } from '../formats/write.ts';
import { toDimacs } from '../sat/dimacs.ts';

/** The puzzle as text, with no line break at its end. Throws `PuzzleError` if the format would lose part of it. */
export function format(puzzle: Puzzle, name: FormatName): string {
  const known = formatNamed(name);
  return known === 'dimacs' ? toDimacs(puzzle).trimEnd() : writePuzzle(puzzle, known);
}

// Each PDF carries a list of its puzzles, so that the next volume can leave them out. The list is an uncompressed
// stream that starts with a heading, which is how it is found again without a PDF reader.
import type { Puzzle } from '../data/puzzle.ts';
import { printError } from './errors.ts';

const HEADING = 'Skyscrapers puzzle list, version 1\n';

/** A line of JSON for each. Without their symbols they are ASCII. */
export function puzzleList(puzzles: readonly Puzzle[]): string {
  return HEADING + puzzles.map((puzzle) => `${JSON.stringify({ ...puzzle, symbols: undefined })}\n`).join('');
}

/** `file` is the file's bytes, decoded in any way that keeps ASCII. */
export function isPdf(file: string): boolean {
  return file.startsWith('%PDF-');
}

/** The lines of JSON in a PDF of ours. */
export function puzzlesInPdf(file: string, name: string): string {
  const opening = `stream\n${HEADING}`;
  const start = file.indexOf(opening);
  const end = file.indexOf('endstream', start);
  if (start < 0 || end < 0) throw printError('print-pdf-without-list', { file: name });
  return file.slice(start + opening.length, end);
}

import { PuzzleError } from '../data/errors.ts';
import type { Puzzle } from '../data/puzzle.ts';
import type { ReadableFormat } from '../formats/names.ts';
import { readRecords } from '../formats/reader.ts';
import { writePuzzle } from '../formats/write.ts';
import { normalizePuzzle } from '../model/validate.ts';
import type { Exercise } from './exercise.ts';

/** Formats that say what they are. A bare list of clues would leave its order to be assumed. */
const COMPACT_FORMATS: readonly ReadableFormat[] = ['towers', 'puzzlink', 'solo', 'puzzlekit', 'sides'];

function writtenAs(puzzle: Puzzle, format: ReadableFormat): string[] {
  try {
    // The part of a puzz.link address after the question mark says it all.
    return [writePuzzle(puzzle, format).replace(/^https:[^?]*\?/, '')];
  } catch (error) {
    if (error instanceof PuzzleError) return [];
    throw error;
  }
}

/** The shorter the text, the smaller the QR code. JSON always reads back the same; the others are tried. */
function shortestText(puzzle: Puzzle): string {
  const json = JSON.stringify(normalizePuzzle(puzzle));
  const readsBack = (text: string): boolean => {
    const [record, ...more] = readRecords(text, {});
    if (more.length > 0 || 'error' in record || record.warnings.length > 0) return false;
    return JSON.stringify(normalizePuzzle(record.puzzle)) === json;
  };
  const texts = [json, ...COMPACT_FORMATS.flatMap((format) => writtenAs(puzzle, format))];
  return (
    texts.sort((a, b) => encodeURIComponent(a).length - encodeURIComponent(b).length).find(readsBack) ?? json
  );
}

/** It carries the puzzle itself or its number, never a seed, so it opens the same puzzle in every release. */
export function linkTo(baseUrl: string, { puzzle, number }: Pick<Exercise, 'puzzle' | 'number'>): string {
  const text = number === undefined ? shortestText(puzzle) : String(number);
  return `${baseUrl}${baseUrl.includes('?') ? '&' : '?'}puzzle=${encodeURIComponent(text)}`;
}

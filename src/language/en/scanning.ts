// What is said of a puzzle that was read from a picture.
import type { Cell, Side } from '../../data/puzzle.ts';
import { cellName, cluePlace, counted, listInWords } from './names.ts';

type Place = Cell | { side: Side; index: number };

interface ScanFacts {
  /** The name of the puzzle's kind, with its size. */
  kind: string;
  clues: number;
  givens: number;
  answers: number;
}

const MOST_PLACES = 12;

export function placeName(place: Place): string {
  return 'side' in place ? `the clue ${cluePlace(place.side, place.index)}` : cellName(place);
}

export function scanSummary({ kind, clues, givens, answers }: ScanFacts): string {
  const counts = Object.entries({ clue: clues, given: givens, answer: answers });
  const held = counts.flatMap(([noun, count]) => (count > 0 ? counted(count, noun) : []));
  return `read as ${kind}, with ${held.length > 0 ? listInWords(held) : 'no digits'}`;
}

export function placesToCheck(places: readonly Place[]): string {
  const more = places.length > MOST_PLACES ? [`${places.length - MOST_PLACES} more`] : [];
  return `check ${listInWords([...places.slice(0, MOST_PLACES).map(placeName), ...more])} against the picture`;
}

export const SCAN_VERDICTS = {
  unique: 'it has exactly one solution',
  multiple: 'it has several solutions, so a digit may have been missed, or the puzzle has a further rule',
  unsolvable: 'it has no solution, so a digit may be misread, or the puzzle has other rules',
  unknown: 'it is not known whether it has exactly one solution',
};

export const WITH_ANSWERS: string = 'with the answers';

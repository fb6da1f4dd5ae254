// What is said of a puzzle that was read from a picture.
import type { Place, ScanFacts } from '../facts/scans.ts';
import { cellName, cluePlace, counted, listInWords } from './names.ts';

const MOST_PLACES = 12;

export function placeName(place: Place): string {
  return 'side' in place ? `the clue ${cluePlace(place.side, place.index)}` : cellName(place);
}

function summary({ kind, clues, givens, answers }: ScanFacts): string {
  const counts = Object.entries({ clue: clues, given: givens, answer: answers });
  const held = counts.flatMap(([noun, count]) => (count > 0 ? counted(count, noun) : []));
  return `read as ${kind}, with ${held.length > 0 ? listInWords(held) : 'no digits'}`;
}

function placesToCheck(places: readonly Place[]): string {
  const more = places.length > MOST_PLACES ? [`${places.length - MOST_PLACES} more`] : [];
  return `check ${listInWords([...places.slice(0, MOST_PLACES).map(placeName), ...more])} against the picture`;
}

const SCAN_VERDICTS = {
  unique: 'it has exactly one solution',
  multiple: 'it has several solutions, so a digit may have been missed, or the puzzle has a further rule',
  unsolvable: 'it has no solution, so a digit may be misread, or the puzzle has other rules',
  unknown: 'it is not known whether it has exactly one solution',
};

export default {
  placeName,
  summary,
  placesToCheck,
  verdicts: SCAN_VERDICTS,
  withAnswers: 'with the answers',
};

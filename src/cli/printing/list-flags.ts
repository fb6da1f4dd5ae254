// For `print`, three of the generator's flags take several values: "5,6,7", "easy-hard".
import { type Command, InvalidArgumentError } from '@commander-js/extra-typings';
import { LEVELS, type Level } from '../../data/puzzle.ts';
import { MAX_GENERATED_SIZE, MIN_GENERATED_SIZE } from '../../generate/types.ts';
import { wholeNumber } from '../flag-values.ts';

export interface ListFlags {
  size?: number[];
  level?: Level[];
  count?: number[];
}

/** Each place once, in order. `placeOf` reads one end of a range. */
function readRanges(text: string, placeOf: (word: string) => number): number[] {
  const places = text.split(',').flatMap((range) => {
    const [from, to = from, ...more] = range.split(/[-–]/).map((word) => placeOf(word.trim()));
    if (more.length > 0 || to < from) throw new InvalidArgumentError('A range must go from low to high.');
    return Array.from({ length: to - from + 1 }, (_, at) => from + at);
  });
  return [...new Set(places)].sort((a, b) => a - b);
}

function placeOfLevel(word: string): number {
  const place = LEVELS.indexOf(word.toLowerCase() as Level);
  if (place < 0) throw new InvalidArgumentError(`The levels are ${LEVELS.join(', ')}.`);
  return place;
}

function readCounts(text: string): number[] {
  const words = text.split(',').map((word) => word.trim());
  return words.map(wholeNumber(words.length > 1 ? 0 : 1));
}

const LISTS: Record<string, [more: string, read: (text: string) => unknown]> = {
  '--size': [
    '; or several, as in 4,6 or 5-7',
    (text) => readRanges(text, wholeNumber(MIN_GENERATED_SIZE, MAX_GENERATED_SIZE)),
  ],
  '--level': [
    '; or several, as in easy-hard',
    (text) => readRanges(text, placeOfLevel).map((at) => LEVELS[at]),
  ],
  '--count': [', shared evenly; or a number for each level of each size, as in 20,30,50', readCounts],
};

export function allowLists(command: Command<[string[]]>): void {
  for (const option of command.options) {
    const list = LISTS[option.long ?? ''];
    if (!list) continue;
    option.description += list[0];
    option.argParser(list[1]);
  }
}

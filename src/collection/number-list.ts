import { PuzzleError } from '../data/errors.ts';
import { quoted } from '../language/en/names.ts';
import { locateNumber } from './numbers.ts';

/** "1-3, 734" gives 1, 2, 3 and 734. Throws `PuzzleError` for a number that the collection lacks. */
export function parseNumberList(text: string): number[] {
  const parts = text.replace(/\s*[-–]\s*/g, '-').match(/[^\s,;]+/g) ?? [''];
  return parts.flatMap((part) => {
    const [, first, last = first] = /^(\d+)(?:-(\d+))?$/.exec(part) ?? [];
    const [low, high] = [Number(first), Number(last)];
    if (!(low <= high))
      throw new PuzzleError(`${quoted(part)} is not a number or a range, such as 734 or 1-12`);
    for (const end of [low, high]) locateNumber(end);
    return Array.from({ length: high - low + 1 }, (_, at) => low + at);
  });
}

import { collectionError, locateNumber } from './numbers.ts';

/** "1-3, 734" gives 1, 2, 3 and 734. Throws `PuzzleError` for a number that the collection lacks. */
export function parseNumberList(text: string): number[] {
  const parts = text.replace(/\s*[-–]\s*/g, '-').match(/[^\s,;]+/g) ?? [''];
  return parts.flatMap((part) => {
    const [, first, last = first] = /^(\d+)(?:-(\d+))?$/.exec(part) ?? [];
    const [low, high] = [Number(first), Number(last)];
    if (!(low <= high)) throw collectionError('not-a-number-range', { found: part });
    for (const end of [low, high]) locateNumber(end);
    return Array.from({ length: high - low + 1 }, (_, at) => low + at);
  });
}

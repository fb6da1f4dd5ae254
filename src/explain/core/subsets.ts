import { bitCount } from '../../model/bits.ts';

/**
 * Looks for `size` of the sets whose union has only `size` members: the pattern behind pairs, triples and fish.
 * `use` gets the chosen sets' positions and their union, as bit masks; its first result ends the search.
 */
export function findTightSets<Result>(
  sets: readonly number[],
  size: number,
  use: (chosen: number, union: number) => Result | undefined,
): Result | undefined {
  const small: number[] = [];
  for (let at = 0; at < sets.length; at++) {
    const members = bitCount(sets[at]);
    if (members >= 2 && members <= size) small.push(at);
  }
  if (small.length < size) return undefined;
  const extend = (from: number, missing: number, chosen: number, union: number): Result | undefined => {
    if (missing === 0) return bitCount(union) === size ? use(chosen, union) : undefined;
    for (let next = from; next <= small.length - missing; next++) {
      const wider = union | sets[small[next]];
      if (bitCount(wider) > size) continue;
      const result = extend(next + 1, missing - 1, chosen | (1 << small[next]), wider);
      if (result) return result;
    }
    return undefined;
  };
  return extend(0, size, 0, 0);
}

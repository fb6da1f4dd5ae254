// Maps from ranks to ranks, and what renaming the ranks does to them.

/** The image of each rank. A permutation also serves as the filling of a line, or as a renaming. */
export type RankMap = readonly number[];

/** Swapping the neighbours at these places, one after another, leads through every order of `size` things. */
function plainChanges(size: number): number[] {
  if (size < 2) return [];
  const upwards = Array.from({ length: size - 1 }, (_, at) => at);
  const downwards = upwards.toReversed();
  const rest = plainChanges(size - 1).flatMap((swap, at) =>
    at % 2 === 0 ? [swap + 1, ...upwards] : [swap, ...downwards],
  );
  return [...downwards, ...rest];
}

export function withSwap(map: RankMap, at: number): RankMap {
  const swapped = map.slice();
  swapped[at] = map[at + 1];
  swapped[at + 1] = map[at];
  return swapped;
}

export class RankMaps {
  readonly size: number;
  readonly identity: RankMap;
  readonly swaps: readonly number[];
  readonly permutations: readonly RankMap[];
  /** The permutations that move every rank. */
  readonly derangements: readonly RankMap[];
  /** A rank, as the map from every rank to it. Renaming then treats ranks and derangements alike. */
  readonly constants: readonly RankMap[];
  /** The constants and then the derangements. A map's number is its place here. */
  readonly numbered: readonly RankMap[];
  /** Every key is below this. */
  readonly keyCount: number;
  private readonly numbers: Uint16Array;

  constructor(size: number) {
    this.size = size;
    this.identity = Array.from({ length: size }, (_, rank) => rank);
    this.swaps = plainChanges(size);
    const permutations = [this.identity];
    for (const at of this.swaps) permutations.push(withSwap(permutations[permutations.length - 1], at));
    this.permutations = permutations;
    this.derangements = permutations.filter((map) => areDisjoint(map, this.identity));
    this.constants = this.identity.map((rank) => this.identity.map(() => rank));
    this.numbered = [...this.constants, ...this.derangements];
    this.keyCount = 8 ** (size - 1);
    this.numbers = new Uint16Array(this.keyCount);
    for (const [number, map] of this.numbered.entries()) this.numbers[this.keyOf(map)] = number;
  }

  /** The images as octal digits. The last follows from the others, and is left out. */
  keyOf(map: RankMap): number {
    let key = 0;
    for (let rank = 0; rank < this.size - 1; rank++) key |= map[rank] << (3 * rank);
    return key;
  }

  numberOf(map: RankMap): number {
    return this.numbers[this.keyOf(map)];
  }

  /** The number of the map that `map` becomes when every rank takes its new name. */
  renamed(map: RankMap, names: RankMap): number {
    let key = 0;
    for (let rank = 0; rank < this.size; rank++) key |= names[map[rank]] << (3 * names[rank]);
    return this.numbers[key & (this.keyCount - 1)];
  }
}

export function areDisjoint(first: RankMap, second: RankMap): boolean {
  for (let rank = 0; rank < first.length; rank++) if (first[rank] === second[rank]) return false;
  return true;
}

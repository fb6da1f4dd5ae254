// Cuts a board into branches that share out its solutions, again and again in the branch that looks largest.
// Nothing here depends on time, chance or the search engines, so every machine cuts alike.
import { Propagator } from '../../engine/portable/propagator.ts';
import { bitCount, highestBit } from '../../model/bits.ts';
import type { Board } from '../../model/board.ts';
import type { Budget } from '../../model/budget.ts';

/** Above this size, filtering a clued line costs more than even branches are worth. */
const LARGEST_FILTERED_SIZE = 10;

export interface Choice {
  cell: number;
  rank: number;
}

export interface Branch {
  choices: Choice[];
  /** Grows with the logarithm of the ways to pick a candidate in each cell: 0 when solved, -1 when refuted. */
  bulk: number;
}

/** The cells that a height may still take in a house; none if it is placed. */
function placesOf(rank: number, cells: readonly number[], candidates: Int32Array): Choice[] {
  const places = cells.filter((cell) => candidates[cell] & (1 << rank));
  return places.length > 1 ? places.map((cell) => ({ cell, rank })) : [];
}

/**
 * Choices of which every solution makes exactly one: the places of the tallest open height, in the house
 * that has the fewest. Tall buildings settle the clues, so the searches of the branches overlap little.
 */
function alternatives({ geometry }: Board, candidates: Int32Array): Choice[] {
  const rank = highestBit(candidates.reduce((open, mask) => (bitCount(mask) > 1 ? open | mask : open), 0));
  return geometry.houses
    .map(({ cells }) => placesOf(rank, cells, candidates))
    .filter((places) => places.length > 0)
    .reduce((fewest, places) => (places.length < fewest.length ? places : fewest));
}

export class Cutter {
  private readonly propagator: Propagator;
  /** The candidates before any choice, or nothing if the board is refuted at once. */
  private readonly start: Int32Array | undefined;

  constructor(
    private readonly board: Board,
    private readonly budget: Budget,
  ) {
    const lines = board.size <= LARGEST_FILTERED_SIZE ? board.lines : [];
    this.propagator = new Propagator({ ...board, lines }, budget);
    this.start = this.propagator.propagate() ? this.propagator.candidates.slice() : undefined;
  }

  /** `wanted` or more branches that may have solutions, if there are so many, and some that have none. */
  cutEvenly(wanted: number): { live: Branch[]; refuted: Branch[] } {
    const whole = this.branch([]);
    let [live, refuted]: Branch[][] = whole.bulk < 0 ? [[], [whole]] : [[whole], []];
    // Each round cuts the bulkier half.
    while (live.length < wanted && live[0]?.bulk > 0) {
      const children: Branch[] = [];
      const bulkier = live.slice(0, Math.ceil(live.length / 2)).filter(({ bulk }) => bulk > 0);
      let taken = 0;
      while (taken < bulkier.length && live.length - taken + children.length < wanted) {
        for (const child of this.cut(bulkier[taken++])) {
          if (child.bulk >= 0) children.push(child);
          else if (refuted.length < wanted) refuted.push(child);
        }
      }
      live = [...live.slice(taken), ...children].sort((a, b) => b.bulk - a.bulk);
    }
    return { live, refuted };
  }

  private cut({ choices }: Branch): Branch[] {
    this.budget.spend();
    const candidates = this.candidatesAfter(choices) as Int32Array;
    return alternatives(this.board, candidates).map((choice) => this.branch([...choices, choice]));
  }

  private branch(choices: Choice[]): Branch {
    // Whole numbers, since the last digits of a logarithm differ between machines.
    const addBulk = (sum: number, mask: number): number => sum + Math.round(16 * Math.log2(bitCount(mask)));
    return { choices, bulk: this.candidatesAfter(choices)?.reduce(addBulk, 0) ?? -1 };
  }

  /** Valid until the next call. */
  private candidatesAfter(choices: readonly Choice[]): Int32Array | undefined {
    const { propagator, start } = this;
    if (!start) return undefined;
    propagator.candidates.set(start);
    for (const { cell, rank } of choices) propagator.keepOnly(cell, 1 << rank);
    return propagator.propagate() ? propagator.candidates : undefined;
  }
}

// A cage as a place to look, and the sets of heights that its open cells can still hold.
import type { MarkingSite } from '../../../explain/core/markings.ts';
import { ALL_RANKS, type Loss, type Notes } from '../../../explain/core/notes.ts';
import type { Atlas } from '../../../explain/core/sites.ts';
import type { Scene } from '../../../explain/telling/scene.ts';
import type { CageSets } from '../../../language/en/rules/cages/reasons.ts';
import { bitCount, listBits, lowestBit } from '../../../model/bits.ts';
import { buildingRanks } from '../../../model/board.ts';
import { type Rest, restOf, type Sum, worthOf } from './sum.ts';

export type Cage = MarkingSite & Sum;

/** A player lists no more sets than this. */
const MOST_SETS = 8;
/** Nor looks for them among more. It bounds the work on large boards. */
const MOST_TRIES = 2000;

const known = new WeakMap<Atlas, Cage[]>();

export function cagesOf(atlas: Atlas): Cage[] {
  const cages =
    known.get(atlas) ??
    atlas.markings
      .filter(({ marking }) => marking.rule === 'cages')
      .map((site) => ({ ...site, added: site.cells.length, total: site.marking.value, isCage: true }));
  known.set(atlas, cages);
  return cages;
}

export interface Combinations extends Rest {
  /** The ranks that some open cell may hold. */
  pool: number;
  /** The sets of those that make the rest of the sum. One with too few heights has the park, for all that are missing. */
  sets: number[];
}

export function unionOf(sets: readonly number[]): number {
  return sets.reduce((all, set) => all | set, 0);
}

/** Nothing, if the cage is filled, cannot be, or has too many. */
export function combinationsOf(notes: Notes, cage: Cage): Combinations | undefined {
  const { board, masks } = notes;
  const rest = restOf(notes, cage);
  if (rest.cells.length === 0) return undefined;
  let pool = 0;
  for (const cell of rest.cells) pool |= masks[cell];
  const park = pool & ~buildingRanks(board);
  const sets: number[] = [];
  let tries = 0;
  const extend = (free: number, set: number, missing: number, left: number): void => {
    if (left === 0 && (missing === 0 || park)) sets.push(missing === 0 ? set : set | park);
    for (let next = free; missing > 0 && next !== 0 && sets.length <= MOST_SETS; next &= next - 1) {
      const worth = worthOf(board, lowestBit(next));
      if (worth * (park ? 1 : missing) > left || ++tries > MOST_TRIES) return;
      extend(next & (next - 1), set | (next & -next), missing - 1, left - worth);
    }
  };
  extend(pool & ~park, 0, rest.cells.length, rest.total);
  const isListed = sets.length > 0 && sets.length <= MOST_SETS && tries <= MOST_TRIES;
  return isListed ? { ...rest, pool, sets } : undefined;
}

/** Some ranks that are missing from the pool, so that every other set has one. Where that is slow to tell, all. */
function neededGaps(notes: Notes, { cells, total, pool }: Combinations): number {
  const { board } = notes;
  if (board.parks > 0 || board.rankCount > 16) return ~pool;
  let gaps = 0;
  const extend = (from: number, set: number, left: number): void => {
    if (left === 0 && bitCount(set) === cells.length && set & ~pool && !(set & gaps))
      gaps |= set & ~pool & -(set & ~pool);
    for (let rank = from; rank < board.rankCount && worthOf(board, rank) <= left; rank++)
      if (bitCount(set) < cells.length) extend(rank + 1, set | (1 << rank), left - worthOf(board, rank));
  };
  extend(0, 0, total);
  return gaps;
}

/** That the list of sets is complete rests on the decided cells, and on the heights that would make others being gone. */
export function premisesOfSets(notes: Notes, combinations: Combinations): Loss[] {
  const gaps = neededGaps(notes, combinations);
  return [
    ...combinations.decided.map((cell) => ({ cell, ranks: ALL_RANKS })),
    ...combinations.cells.map((cell) => ({ cell, ranks: gaps })),
  ];
}

export function factsOfSets(see: Scene, { marking }: Cage, combinations: Combinations): CageSets {
  const { board, notes } = see;
  const { cells, decided, total, sets } = combinations;
  const taken = unionOf(notes.along(decided));
  const gaps = neededGaps(notes, combinations) & ~taken & buildingRanks(board);
  return {
    marking,
    known: decided.map((cell) => see.mark(cell, lowestBit(notes.masks[cell]))),
    open: see.cellsOf(cells),
    total,
    lacking: see.values(gaps),
    sets: sets.map((set) => {
      const values = listBits(set).map((rank) => see.value(rank));
      return [...new Array(cells.length - values.length).fill(values[0]), ...values];
    }),
  };
}

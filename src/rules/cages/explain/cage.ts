// A cage as a place to look, and the sets of heights that its open cells can still hold.
import type { MarkingSite } from '../../../explain/core/markings.ts';
import { ALL_RANKS, type Loss, type Notes } from '../../../explain/core/notes.ts';
import type { Atlas } from '../../../explain/core/sites.ts';
import type { Scene } from '../../../explain/telling/scene.ts';
import type { CageSets } from '../../../language/facts/rules/cages.ts';
import { bitCount, hasAtMostOneBit, lowBits, lowestBit } from '../../../model/bits.ts';
import { type Board, buildingRanks } from '../../../model/board.ts';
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

function decidedRanks(masks: Int32Array, cells: readonly number[]): number {
  return unionOf(cells.map((cell) => masks[cell]).filter(hasAtMostOneBit));
}

/**
 * Some ranks that no open cell has, such that every set that is not listed has one. Those that decided cells exclude
 * are taken first, as a reader sees them unaided. Where that is slow to work out, it is all that are missing.
 */
function neededGaps(
  board: Board,
  masks: Int32Array,
  { cells, total, pool }: Combinations,
  taken: number,
): number {
  if (board.parks > 0 || board.rankCount > 16) return ~pool & ~taken;
  const { houses, housesOfCell } = board.geometry;
  const excludedAt = (cell: number): number =>
    unionOf(housesOfCell[cell].map((house) => decidedRanks(masks, houses[house].cells)));
  const evident = cells.reduce((all, cell) => all & excludedAt(cell), ALL_RANKS);
  let gaps = 0;
  const extend = (from: number, set: number, left: number): void => {
    if (set & taken) return;
    const missing = set & ~pool & evident || set & ~pool;
    if (left === 0 && bitCount(set) === cells.length && !(missing & gaps)) gaps |= missing & -missing;
    for (let rank = from; rank < board.rankCount && worthOf(board, rank) <= left; rank++)
      if (bitCount(set) < cells.length) extend(rank + 1, set | (1 << rank), left - worthOf(board, rank));
  };
  extend(0, 0, total);
  return gaps;
}

/** One house that has all the cells, or one for each of two, in which decided cells hold all these ranks. */
function blockersOf({ board, masks }: Notes, cells: readonly number[], ranks: number): number[] {
  const { houses, housesOfCell } = board.geometry;
  const hasThem = (house: number): boolean => (ranks & ~decidedRanks(masks, houses[house].cells)) === 0;
  const options = cells.map((cell) => housesOfCell[cell].filter(hasThem));
  const shared = options[0].find((house) => options.every((own) => own.includes(house)));
  if (shared !== undefined) return [shared];
  return cells.length === 2 && options.every((own) => own.length > 0) ? options.map(([house]) => house) : [];
}

/** The grounds for a list of sets: the decided cells, and that the heights for any other set are gone. */
export interface Listing {
  premises(): Loss[];
  facts(see: Scene): CageSets;
}

export function listingOf(notes: Notes, { marking }: Cage, combinations: Combinations): Listing {
  const { board } = notes;
  const { cells, decided, total, sets } = combinations;
  const masks = notes.masks.slice();
  const taken = unionOf(notes.along(decided)) & buildingRanks(board);
  const gaps = (): number => neededGaps(board, masks, combinations, taken) & lowBits(board.rankCount);
  return {
    premises() {
      const ranks = gaps();
      return [
        ...decided.map((cell) => ({ cell, ranks: ALL_RANKS })),
        ...cells.map((cell) => ({ cell, ranks })),
      ];
    },
    facts: (see) => ({
      marking,
      known: decided.map((cell) => see.mark(cell, lowestBit(masks[cell]))),
      open: see.cellsOf(cells),
      total,
      lacking: see.values(gaps()),
      blockers: blockersOf(see.notes, cells, gaps()).map((house) => see.houseOf(house)),
      sets: sets.map((set) => {
        const values = see.values(set);
        return [...new Array<number>(cells.length - values.length).fill(values[0]), ...values];
      }),
    }),
  };
}

// ALS-XZ. An almost locked set is some cells of a house with one candidate more than cells, so it can do without
// only one of them. If two sets cannot both have x, one of them has all its other candidates, and so z.

import { bitCount, hasAtMostOneBit, listBits, lowestBit } from '../../model/bits.ts';
import { type Notes, singleRanks } from '../core/notes.ts';
import { peersOf } from './peers.ts';

export interface AlmostLocked {
  house: number;
  cells: number[];
  ranks: number;
}

export interface AlsPair {
  sets: [AlmostLocked, AlmostLocked];
  /** The rank that only one of the sets can hold, */
  x: number;
  /** and the one that at least one of them does. */
  z: number;
  victims: number[];
}

interface Watched extends AlmostLocked {
  /** For each of its ranks, the candidates that see all its places in the set. */
  watchers: number[][];
  /** The ranks that have some. */
  watched: number;
}

const LARGEST_SET = 5;

function almostLockedSets(notes: Notes, largest: number): Watched[] {
  const { board, masks } = notes;
  const peers = peersOf(board.geometry);
  const sets = new Map<string, Watched>();
  const add = (house: number, cells: number[], ranks: number): void => {
    if (sets.has(String(cells))) return;
    const set: Watched = { house, cells, ranks, watchers: [], watched: 0 };
    for (const rank of listBits(ranks)) {
      set.watchers[rank] = peers.watchers(notes, notes.placesOf(cells, 1 << rank), rank);
      if (set.watchers[rank].length > 0) set.watched |= 1 << rank;
    }
    sets.set(String(cells), set);
  };
  for (const [house, { cells }] of board.geometry.houses.entries()) {
    const open = cells.filter(
      (cell) => !hasAtMostOneBit(masks[cell]) && !(masks[cell] & ~singleRanks(board)),
    );
    const grow = (from: number, chosen: number[], ranks: number): void => {
      if (bitCount(ranks) === chosen.length + 1) add(house, chosen, ranks);
      for (let at = from; at < open.length && chosen.length < largest; at++) {
        const wider = ranks | masks[open[at]];
        if (bitCount(wider) <= largest + 1) grow(at + 1, [...chosen, open[at]], wider);
      }
    };
    grow(0, [], 0);
  }
  return [...sets.values()].sort((a, b) => a.cells.length - b.cells.length);
}

function pairUp(notes: Notes, one: Watched, other: Watched): AlsPair | undefined {
  const common = one.watched & other.watched;
  if (hasAtMostOneBit(common)) return undefined;
  for (let rest = common; rest !== 0; rest &= rest - 1) {
    const x = lowestBit(rest);
    if (other.cells.some((cell) => (notes.masks[cell] >>> x) & 1 && !one.watchers[x].includes(cell)))
      continue;
    for (const z of listBits(common & ~(1 << x))) {
      const victims = one.watchers[z].filter((cell) => other.watchers[z].includes(cell));
      if (victims.length > 0 && !one.cells.some((cell) => other.cells.includes(cell)))
        return { sets: [one, other], x, z, victims };
    }
  }
  return undefined;
}

/** The pair with the fewest cells, if it has no more than `mostCells`. */
export function findAlsPair(notes: Notes, mostCells: number): AlsPair | undefined {
  const sets = almostLockedSets(notes, Math.min(LARGEST_SET, mostCells - 1));
  let best: AlsPair | undefined;
  let fewest = mostCells + 1;
  for (const [at, one] of sets.entries()) {
    for (
      let next = at + 1;
      next < sets.length && one.cells.length + sets[next].cells.length < fewest;
      next++
    ) {
      const pair = pairUp(notes, one, sets[next]);
      if (pair) [best, fewest] = [pair, one.cells.length + sets[next].cells.length];
    }
  }
  return best;
}

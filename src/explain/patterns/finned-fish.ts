// A fish but for its fins. Either a fin holds the rank, or the fish is whole; a candidate that both would remove goes.
import { bitCount, hasAtMostOneBit, listBits } from '../../model/bits.ts';
import { type Notes, singleRanks } from '../core/notes.ts';
import { peersOf } from './peers.ts';

export interface FinnedFish {
  rank: number;
  /** The houses that need the rank, all rows or all columns, */
  bases: number[];
  /** and as many of the other kind, which hold all their places but the fins. */
  covers: number[];
  fins: number[];
  victims: number[];
}

/** `count` of the sets, as a mask of their positions, that have fewer than `count` members between them. */
function tooFew(sets: readonly number[], count: number, from = 0, chosen = 0, union = 0): number {
  if (bitCount(chosen) === count) return chosen;
  for (let at = from; at < sets.length; at++) {
    if (sets[at] === 0 || bitCount(union | sets[at]) >= count) continue;
    const found = tooFew(sets, count, at + 1, chosen | (1 << at), union | sets[at]);
    if (found) return found;
  }
  return 0;
}

/** Takes each candidate as the victim, and looks for lines whose places out of its sight are too few for them. */
function fishOfRank(notes: Notes, count: number, rank: number, byRows: boolean): FinnedFish | undefined {
  const { board, masks } = notes;
  const { size, geometry } = board;
  const peers = peersOf(geometry);
  const [firstBase, firstCover] = byRows ? [0, size] : [size, 0];
  const across = (cell: number): number => (byRows ? cell % size : Math.floor(cell / size));
  const places = geometry.houses
    .slice(firstBase, firstBase + size)
    .map(({ cells }) => notes.placesOf(cells, 1 << rank))
    .map((cells) => (cells.some((cell) => hasAtMostOneBit(masks[cell])) ? [] : cells));
  const unseen = places.map(() => 0);
  for (const [own, candidates] of places.entries()) {
    for (const victim of candidates) {
      for (let line = 0; line < size; line++) {
        unseen[line] = 0;
        if (line === own) continue;
        for (const cell of places[line]) if (!peers.sees(victim, cell)) unseen[line] |= 1 << across(cell);
      }
      const lines = listBits(tooFew(unseen, count));
      if (lines.length === 0) continue;
      const covers = lines.reduce((all, line) => all | unseen[line], 1 << across(victim));
      const body = lines.flatMap((line) => places[line]);
      const fins = body.filter((cell) => !((covers >>> across(cell)) & 1));
      if (fins.length === 0 || bitCount(covers) < count) continue;
      return {
        rank,
        bases: lines.map((line) => firstBase + line),
        covers: listBits(covers).map((line) => firstCover + line),
        fins,
        victims: peers
          .watchers(notes, fins, rank)
          .filter((cell) => (covers >>> across(cell)) & 1 && !body.includes(cell)),
      };
    }
  }
  return undefined;
}

/** A finned fish of `count` lines, also one that lacks a corner (sashimi). */
export function findFinnedFish(notes: Notes, count: number): FinnedFish | undefined {
  for (const rank of listBits(singleRanks(notes.board))) {
    const fish = fishOfRank(notes, count, rank, true) ?? fishOfRank(notes, count, rank, false);
    if (fish) return fish;
  }
  return undefined;
}

// The links between candidates. Of two that are strongly linked, at least one is true: they are all that a cell
// has left, or all the places of a rank in a house. Of two that are weakly linked, at most one is true.

import { bitCount, hasAtMostOneBit, highestBit, listBits, lowestBit } from '../../model/bits.ts';
import { type Notes, singleRanks } from '../core/notes.ts';
import { peersOf } from './peers.ts';

/** The claim that a rank stands in one cell, or somewhere in a group of cells where two houses overlap. */
export interface Claim {
  readonly id: number;
  readonly rank: number;
  readonly cells: readonly number[];
  readonly strong: StrongLink[];
}

export interface StrongLink {
  from: Claim;
  to: Claim;
  /** The house that has no other place for the rank, or `IN_CELL`. */
  house: number;
}

export const IN_CELL = -1;

/** A candidate as one number. */
function keyOf(cell: number, rank: number): number {
  return (cell << 5) | rank;
}

export function candidateOf(key: number): { cell: number; rank: number } {
  return { cell: key >> 5, rank: key & 31 };
}

export function isGrouped({ from, to }: StrongLink): boolean {
  return from.cells.length > 1 || to.cells.length > 1;
}

/** Holds only the claims that have a strong link, as no other can be part of a chain. */
export class LinkGraph {
  readonly notes: Notes;
  readonly claims: Claim[] = [];
  private readonly singles = new Map<number, Claim>();
  private readonly groups: Claim[][];
  private readonly victims: number[][] = [];
  private readonly rivals: Claim[][] = [];

  constructor(notes: Notes) {
    const { board, masks } = notes;
    this.notes = notes;
    this.groups = Array.from({ length: board.rankCount }, () => []);
    // With several parks to a house, one park excludes no other, so no chain can pass through it.
    const counted = singleRanks(board);
    for (let cell = 0; cell < masks.length; cell++) {
      const mask = masks[cell];
      if (bitCount(mask) !== 2 || mask & ~counted) continue;
      this.link(this.claim([cell], lowestBit(mask)), this.claim([cell], highestBit(mask)), IN_CELL);
    }
    for (const [house, { cells }] of board.geometry.houses.entries()) {
      let open = counted;
      for (const cell of cells) if (hasAtMostOneBit(masks[cell])) open &= ~masks[cell];
      for (const rank of listBits(open)) this.linkPlaces(house, rank, notes.placesOf(cells, 1 << rank));
    }
  }

  /** The candidates that go if a claim is true. */
  victimsOf({ id, rank, cells }: Claim): readonly number[] {
    if (!this.victims[id]) {
      const { notes } = this;
      const watchers = peersOf(notes.board.geometry).watchers(notes, cells, rank);
      const keys = watchers.map((cell) => keyOf(cell, rank));
      const others = cells.length === 1 ? notes.masks[cells[0]] & ~(1 << rank) : 0;
      for (const other of listBits(others)) keys.push(keyOf(cells[0], other));
      this.victims[id] = keys;
    }
    return this.victims[id];
  }

  /** The claims that are weakly linked to one. */
  rivalsOf(claim: Claim): readonly Claim[] {
    if (!this.rivals[claim.id]) {
      const victims = this.victimsOf(claim);
      const rivals: Claim[] = [];
      for (const key of victims) {
        const single = this.singles.get(key);
        if (single) rivals.push(single);
      }
      for (const group of this.groups[claim.rank]) {
        if (group.cells.every((cell) => victims.includes(keyOf(cell, claim.rank)))) rivals.push(group);
      }
      this.rivals[claim.id] = rivals;
    }
    return this.rivals[claim.id];
  }

  /** Whether a single follows at once if this candidate goes. */
  isDecisive(key: number): boolean {
    return this.singles.get(key)?.strong.some((link) => !isGrouped(link)) ?? false;
  }

  private linkPlaces(house: number, rank: number, places: readonly number[]): void {
    if (places.length === 2) this.link(this.claim([places[0]], rank), this.claim([places[1]], rank), house);
    const { size, geometry } = this.notes.board;
    // A row and a column overlap in one cell only, so groups need a third kind of house.
    if (places.length <= 2 || geometry.houses.length <= 2 * size) return;
    const { housesOfCell } = geometry;
    const liesIn = (cell: number, other: number): boolean => housesOfCell[cell].includes(other);
    // One of the two parts holds the first place, and each lies within another house.
    for (const other of housesOfCell[places[0]]) {
      const rest = places.filter((cell) => !liesIn(cell, other));
      const isGroup = (third: number): boolean =>
        third !== house && rest.every((cell) => liesIn(cell, third));
      if (rest.length === 0 || !housesOfCell[rest[0]].some(isGroup)) continue;
      const part = places.filter((cell) => liesIn(cell, other));
      this.link(this.claim(part, rank), this.claim(rest, rank), house);
    }
  }

  private claim(cells: readonly number[], rank: number): Claim {
    const isSame = (group: Claim): boolean =>
      group.cells.length === cells.length && group.cells.every((cell) => cells.includes(cell));
    const key = keyOf(cells[0], rank);
    const known = cells.length === 1 ? this.singles.get(key) : this.groups[rank].find(isSame);
    if (known) return known;
    const claim: Claim = { id: this.claims.length, rank, cells, strong: [] };
    this.claims.push(claim);
    if (cells.length === 1) this.singles.set(key, claim);
    else this.groups[rank].push(claim);
    return claim;
  }

  private link(one: Claim, other: Claim, house: number): void {
    one.strong.push({ from: one, to: other, house });
    other.strong.push({ from: other, to: one, house });
  }
}

const latest = new WeakMap<Notes, { masks: Int32Array; graph: LinkGraph }>();

/** A dozen techniques search the same notes in turn, so they share the graph. */
export function linkGraphOf(notes: Notes): LinkGraph {
  const known = latest.get(notes);
  if (known?.masks.every((mask, cell) => mask === notes.masks[cell])) return known.graph;
  const graph = new LinkGraph(notes);
  latest.set(notes, { masks: notes.masks.slice(), graph });
  return graph;
}

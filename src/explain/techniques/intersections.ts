// A height must stand somewhere in a house, so a cell outside that shares a house with all its places loses it.

import type { TechniqueId } from '../../data/techniques.ts';
import { hasAtMostOneBit, listBits } from '../../model/bits.ts';
import type { Deduction, Finder } from '../core/finder.ts';
import { ALL_RANKS, type Loss, type Notes, singleRanks } from '../core/notes.ts';
import { isBlock, type Site } from '../core/sites.ts';

/** The ranks of a house that have several places, and no more than `limit`, with those places. */
export function* fewPlaces(notes: Notes, { cells }: Site, limit: number): Generator<[number, number[]]> {
  let open = 0;
  for (const cell of cells) if (!hasAtMostOneBit(notes.masks[cell])) open |= notes.masks[cell];
  for (const rank of listBits(open & singleRanks(notes.board))) {
    const places = notes.placesOf(cells, 1 << rank);
    if (places.length > 1 && places.length <= limit) yield [rank, places];
  }
}

export function elsewhere({ cells }: Site, places: readonly number[], rank: number): Loss[] {
  return cells.filter((cell) => !places.includes(cell)).map((cell) => ({ cell, ranks: 1 << rank }));
}

function findOverlap(technique: TechniqueId, notes: Notes, site: Site): Deduction | undefined {
  const { houses, housesOfCell } = notes.board.geometry;
  for (const [rank, places] of fewPlaces(notes, site, notes.board.size - 1)) {
    for (const other of housesOfCell[places[0]]) {
      if (other === site.house || !places.every((cell) => housesOfCell[cell].includes(other))) continue;
      const { cells } = houses[other];
      const losses = notes.narrow(cells, (at) => (places.includes(cells[at]) ? ALL_RANKS : ~(1 << rank)));
      if (!losses) continue;
      return {
        technique,
        site,
        losses,
        premises: () => elsewhere(site, places, rank),
        tell: (see) => ({
          reason: {
            kind: 'overlap',
            house: see.houseOf(site.house),
            other: see.houseOf(other),
            value: see.value(rank),
            places: see.cellsOf(places),
          },
          cells: [...new Set([...site.cells, ...cells])],
          focus: places,
        }),
      };
    }
  }
  return undefined;
}

export const pointing: Finder = {
  id: 'pointing',
  sites: ({ board, houses }) => houses.filter(({ house }) => isBlock(board, house)),
  find: (notes, site) => findOverlap('pointing', notes, site),
};

export const claiming: Finder = {
  id: 'claiming',
  sites: ({ board, houses }) => houses.filter(({ house }) => !isBlock(board, house)),
  find: (notes, site) => findOverlap('claiming', notes, site),
};

// Pairs, triples and quads: some cells of a house and as many heights that belong to each other.

import type { TechniqueId } from '../../data/techniques.ts';
import { bitCount, hasAtMostOneBit, listBits, lowestBit } from '../../model/bits.ts';
import type { Finder } from '../core/finder.ts';
import { ALL_RANKS, type Notes, ranksInTwoPlaces, singleRanks } from '../core/notes.ts';
import { findTightSets } from '../core/subsets.ts';

/** Most houses have too few for a subset, and this tells so without allocating. */
function countSmallCells({ masks }: Notes, cells: readonly number[], size: number): number {
  let count = 0;
  for (let at = 0; at < cells.length; at++) {
    const members = bitCount(masks[cells[at]]);
    if (members >= 2 && members <= size) count++;
  }
  return count;
}

function nakedSubset(id: TechniqueId, size: number): Finder {
  return {
    id,
    sites: ({ houses }) => houses,
    find(notes, site) {
      const { cells, house } = site;
      if (countSmallCells(notes, cells, size) < size) return undefined;
      return findTightSets(notes.along(cells), size, (positions, ranks) => {
        if (ranks & ~singleRanks(notes.board)) return undefined;
        const losses = notes.narrow(cells, (at) => ((positions >>> at) & 1 ? ALL_RANKS : ~ranks));
        if (!losses) return undefined;
        const focus = listBits(positions).map((at) => cells[at]);
        return {
          technique: id,
          site,
          losses,
          premises: () => focus.map((cell) => ({ cell, ranks: ~ranks })),
          tell: (see) => ({
            reason: {
              kind: 'nakedSubset',
              house: see.houseOf(house),
              cells: see.cellsOf(focus),
              values: see.values(ranks),
            },
            focus,
          }),
        };
      });
    },
  };
}

function hiddenSubset(id: TechniqueId, size: number): Finder {
  return {
    id,
    sites: ({ houses }) => houses,
    find(notes, site) {
      const { cells, house } = site;
      const counted = singleRanks(notes.board);
      if (size === 2 && hasAtMostOneBit(counted & ranksInTwoPlaces(notes, cells))) return undefined;
      const places = new Array<number>(notes.board.rankCount).fill(0);
      for (let at = 0; at < cells.length; at++) {
        const mask = notes.masks[cells[at]];
        for (let rest = mask & counted; rest !== 0; rest &= rest - 1) places[lowestBit(rest)] |= 1 << at;
      }
      return findTightSets(places, size, (ranks, positions) => {
        const losses = notes.narrow(cells, (at) => ((positions >>> at) & 1 ? ranks : ALL_RANKS));
        if (!losses) return undefined;
        const focus = listBits(positions).map((at) => cells[at]);
        return {
          technique: id,
          site,
          losses,
          premises: () => cells.filter((cell) => !focus.includes(cell)).map((cell) => ({ cell, ranks })),
          tell: (see) => ({
            reason: {
              kind: 'hiddenSubset',
              house: see.houseOf(house),
              cells: see.cellsOf(focus),
              values: see.values(ranks),
            },
            focus,
          }),
        };
      });
    },
  };
}

export function subsetFinders(): Finder[] {
  return [
    nakedSubset('naked-pair', 2),
    hiddenSubset('hidden-pair', 2),
    nakedSubset('naked-triple', 3),
    hiddenSubset('hidden-triple', 3),
    nakedSubset('naked-quad', 4),
    hiddenSubset('hidden-quad', 4),
  ];
}

// Pairs, triples and quads: some cells of a house and as many heights that belong to each other.

import type { TechniqueId } from '../../data/techniques.ts';
import { capitalized } from '../../language/en/names.ts';
import { listBits, lowestBit } from '../../model/bits.ts';
import type { Finder } from '../core/finder.ts';
import { ALL_RANKS, singleRanks } from '../core/notes.ts';
import { findTightSets } from '../core/subsets.ts';
import { inWords } from '../telling/narrator.ts';

function nakedSubset(id: TechniqueId, size: number): Finder {
  return {
    id,
    sites: ({ houses }) => houses,
    find(notes, site) {
      const { cells, house } = site;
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
          tell: (say) => ({
            idea: `Find ${inWords(size)} cells of ${say.house(house)} that have only ${inWords(size)} candidates between them.`,
            text: `Cells ${say.cells(focus)} of ${say.house(house)} can hold nothing but ${say.heights(ranks)}. Between them they use up ${size === 2 ? 'both' : `all ${inWords(size)}`}, so ${say.losses(losses)}.`,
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
          tell: (say) => ({
            idea: `Find ${inWords(size)} ${say.noun}s that have only ${inWords(size)} places between them in ${say.house(house)}.`,
            text: `${capitalized(say.theEach(ranks))} of ${say.house(house)} can go nowhere but ${say.cells(focus)}. They fill ${size === 2 ? 'both' : `all ${inWords(size)}`} cells, so ${say.losses(losses)}.`,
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

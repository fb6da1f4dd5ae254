// X-wing, swordfish and jellyfish: some rows must put a height in as many columns, or the other way round.

import type { TechniqueId } from '../../data/techniques.ts';
import { listBits } from '../../model/bits.ts';
import type { Deduction, Finder } from '../core/finder.ts';
import { ALL_RANKS, type Notes, singleRanks } from '../core/notes.ts';
import { type Site, wholeGrid } from '../core/sites.ts';
import { findTightSets } from '../core/subsets.ts';

interface Fish {
  technique: TechniqueId;
  size: number;
}

function findFish(
  { technique, size }: Fish,
  notes: Notes,
  site: Site,
  rank: number,
  byRows: boolean,
): Deduction | undefined {
  const { board, masks } = notes;
  const lines = board.geometry.houses.slice(byRows ? 0 : board.size, byRows ? board.size : 2 * board.size);
  const places = lines.map(({ cells }) =>
    cells.reduce((all, cell, at) => all | (((masks[cell] >>> rank) & 1) << at), 0),
  );
  return findTightSets(places, size, (bases, covers) => {
    if (!places.some((positions, line) => positions & covers && !((bases >>> line) & 1))) return undefined;
    const cells = listBits(bases).flatMap((line) => lines[line].cells);
    const crossing = listBits(covers).flatMap((at) => lines.map((line) => line.cells[at]));
    const losses = notes.narrow(crossing, (at) => (cells.includes(crossing[at]) ? ALL_RANKS : ~(1 << rank)));
    return (
      losses && {
        technique,
        site,
        losses,
        premises: () => cells.map((cell) => ({ cell, ranks: 1 << rank })),
        tell: (see) => ({
          reason: {
            kind: 'fish',
            value: see.value(rank),
            byRows,
            bases: listBits(bases),
            covers: listBits(covers),
          },
          cells,
          focus: see.notes.placesOf(cells, 1 << rank),
        }),
      }
    );
  });
}

function fishFinder(fish: Fish): Finder {
  return {
    id: fish.technique,
    // A larger fish than half the grid has a smaller one the other way round.
    sites: (atlas) => (2 * fish.size <= atlas.board.size ? wholeGrid(atlas) : []),
    find(notes, site) {
      for (const rank of listBits(singleRanks(notes.board))) {
        const deduction = findFish(fish, notes, site, rank, true) ?? findFish(fish, notes, site, rank, false);
        if (deduction) return deduction;
      }
      return undefined;
    },
  };
}

export function fishFinders(): Finder[] {
  return (['x-wing', 'swordfish', 'jellyfish'] as const).map((technique, at) =>
    fishFinder({ technique, size: at + 2 }),
  );
}

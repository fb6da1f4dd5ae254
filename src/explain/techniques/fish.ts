// X-wing, swordfish and jellyfish: some rows must put a height in as many columns, or the other way round.

import type { TechniqueId } from '../../data/techniques.ts';
import { listInWords } from '../../language/en/names.ts';
import { listBits } from '../../model/bits.ts';
import { ALL_RANKS, type Notes, singleRanks } from '../core/notes.ts';
import type { Finding, Rule } from '../core/rule.ts';
import { type Site, wholeGrid } from '../core/sites.ts';
import { findTightSets } from '../core/subsets.ts';
import { inWords } from '../telling/narrator.ts';

interface Fish {
  technique: TechniqueId;
  size: number;
}

function numbered(kind: string, indices: number): string {
  return `${kind}s ${listInWords(listBits(indices).map((index) => String(index + 1)))}`;
}

function findFish(
  { technique, size }: Fish,
  notes: Notes,
  site: Site,
  rank: number,
  byRows: boolean,
): Finding | undefined {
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
    const [base, cover] = byRows ? ['row', 'column'] : ['column', 'row'];
    return (
      losses && {
        technique,
        site,
        losses,
        premises: () => cells.map((cell) => ({ cell, ranks: 1 << rank })),
        tell: (say) => ({
          where: `Look at ${numbered(base, bases)}.`,
          idea: `See in how many different ${cover}s these ${base}s can put ${say.the(rank)}.`,
          text: `In ${numbered(base, bases)}, ${say.the(rank)} can only go in ${numbered(cover, covers)}. These ${inWords(size)} ${base}s need one each, in different ${cover}s, which leaves none for the rest of those ${cover}s. So ${say.losses(losses)}.`,
          cells,
          focus: say.notes.placesOf(cells, 1 << rank),
        }),
      }
    );
  });
}

function fishRule(fish: Fish): Rule {
  return {
    id: fish.technique,
    // A larger fish than half the grid has a smaller one the other way round.
    sites: (layout) => (2 * fish.size <= layout.board.size ? wholeGrid(layout) : []),
    find(notes, site) {
      for (const rank of listBits(singleRanks(notes.board))) {
        const finding = findFish(fish, notes, site, rank, true) ?? findFish(fish, notes, site, rank, false);
        if (finding) return finding;
      }
      return undefined;
    },
  };
}

export function fishRules(): Rule[] {
  return (['x-wing', 'swordfish', 'jellyfish'] as const).map((technique, at) =>
    fishRule({ technique, size: at + 2 }),
  );
}

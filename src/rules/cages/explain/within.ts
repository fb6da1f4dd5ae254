// What a cage says of its own cells.
import type { TechniqueId } from '../../../data/techniques.ts';
import type { Finder } from '../../../explain/core/finder.ts';
import { keptByMarking } from '../../../explain/core/markings.ts';
import { ALL_RANKS } from '../../../explain/core/notes.ts';
import { hasAtMostOneBit, lowestBit } from '../../../model/bits.ts';
import { buildingRanks } from '../../../model/board.ts';
import { type Cage, cagesOf, combinationsOf, listingOf, unionOf } from './cage.ts';
import { narrowingOf } from './narrowing.ts';
import { countOpen, restOf, supportOf } from './sum.ts';

/** So many sets are known by heart, or seen at a glance. */
const FEW_SETS = 4;
/** So many open cells can be tried against each other in the head. */
const FEW_CELLS = 3;

export const cageExclusion: Finder<Cage> = {
  id: 'cage-exclusion',
  sites: cagesOf,
  find(notes, site) {
    const { cells, marking } = site;
    for (const holder of cells) {
      const bit = notes.masks[holder];
      if (!hasAtMostOneBit(bit) || !(bit & buildingRanks(notes.board))) continue;
      const losses = notes.narrow(cells, (at) => (cells[at] === holder ? ALL_RANKS : ~bit));
      if (!losses) continue;
      return {
        technique: 'cage-exclusion',
        site,
        losses,
        premises: () => [{ cell: holder, ranks: ~bit }],
        tell: (see) => ({
          reason: { kind: 'cageExclusion', marking, holder: see.mark(holder, lowestBit(bit)) },
          focus: [holder],
        }),
      };
    }
    return undefined;
  },
};

export const cageCombinations: Finder<Cage> = {
  id: 'cage-combinations',
  sites: cagesOf,
  find(notes, site) {
    const combinations = combinationsOf(notes, site);
    if (!combinations || combinations.sets.length > FEW_SETS) return undefined;
    const used = unionOf(combinations.sets);
    const losses = notes.narrow(combinations.cells, () => used);
    if (!losses) return undefined;
    const listing = listingOf(notes, site, combinations);
    return {
      technique: 'cage-combinations',
      site,
      losses,
      premises: listing.premises,
      tell: (see) => ({ reason: { kind: 'cageCombinations', ...listing.facts(see) } }),
    };
  },
};

/** Tries the candidates of a cage against each other, if from `fewest` to `most` of its cells are open. */
function cageNarrowing(id: TechniqueId, fewest: number, most: number): Finder<Cage> {
  return {
    id,
    sites: (atlas) => cagesOf(atlas).filter(({ cells }) => cells.length >= fewest),
    find(notes, site) {
      const open = countOpen(notes, site.cells);
      if (open < fewest || open > most) return undefined;
      const rest = restOf(notes, site);
      const support =
        open <= FEW_CELLS
          ? supportOf(notes.board, notes.masks, rest)
          : keptByMarking(site, notes.masks)?.filter((_, at) => rest.cells.includes(site.cells[at]));
      return narrowingOf(id, notes, site, rest, support ?? [], (_, narrowing) => ({
        reason: { kind: 'cageSum', marking: site.marking, ...narrowing },
      }));
    },
  };
}

export const cageNarrowings: Finder<Cage>[] = [
  cageNarrowing('cage-remainder', 1, 1),
  cageNarrowing('cage-cases', 2, FEW_CELLS),
  cageNarrowing('large-cage', FEW_CELLS + 1, Number.POSITIVE_INFINITY),
];

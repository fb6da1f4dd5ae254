// What any rule's starting masks and markings rule out. A rule with techniques of its own rarely comes to these.
import type { TechniqueId } from '../../data/techniques.ts';
import { hasAtMostOneBit, listBits, lowestBit } from '../../model/bits.ts';
import { givenMasks } from '../../model/board.ts';
import type { Deduction, Finder } from '../core/finder.ts';
import { keptByMarking, type MarkingSite } from '../core/markings.ts';
import type { Loss, Notes } from '../core/notes.ts';

const MAX_FILLINGS_LISTED = 6;

/** The fillings of a marking's cells, unless they are many. */
function fewFillings(site: MarkingSite, notes: Notes): number[][] | undefined {
  const fillings: number[][] = [];
  const masks = notes.masks.slice();
  const extend = (along: readonly number[]): void => {
    for (const [at, cell] of site.cells.entries()) masks[cell] = along[at];
    const kept = fillings.length > MAX_FILLINGS_LISTED ? undefined : keptByMarking(site, masks);
    if (!kept) return;
    const open = kept.findIndex((mask) => !hasAtMostOneBit(mask));
    if (open < 0) fillings.push(kept.map(lowestBit));
    else for (const rank of listBits(kept[open])) extend(kept.with(open, 1 << rank));
  };
  extend(notes.along(site.cells));
  return fillings.length > MAX_FILLINGS_LISTED ? undefined : fillings;
}

/** No filling of the marking's cells may use the `losses`. */
export function markingDeduction(
  site: MarkingSite,
  losses: Loss[],
  technique: TechniqueId = 'marking-cases',
): Deduction {
  return {
    technique,
    site,
    losses,
    tell: (see) => ({
      reason: {
        kind: 'markingCases',
        marking: site.marking,
        cells: see.cellsOf(site.cells),
        candidates: see.notes.along(site.cells).map((mask) => see.values(mask)),
        fillings: fewFillings(site, see.notes)?.map((ranks) => ranks.map((rank) => see.value(rank))),
      },
    }),
  };
}

function markingFinder(id: TechniqueId, wanted: (site: MarkingSite) => boolean): Finder<MarkingSite> {
  return {
    id,
    sites: ({ markings }) => markings.filter(wanted),
    find(notes, site) {
      const kept = keptByMarking(site, notes.masks);
      const losses = kept && notes.narrow(site.cells, (at) => kept[at]);
      return losses && markingDeduction(site, site.cells.length === 2 ? losses.slice(0, 1) : losses, id);
    },
  };
}

const cellLimit: Finder = {
  id: 'marking',
  isStatic: true,
  sites: ({ board }) =>
    givenMasks(board).flatMap((mask, cell) =>
      mask === board.candidates[cell] ? [] : { house: board.geometry.housesOfCell[cell][0], cells: [cell] },
    ),
  find(notes, site) {
    const [cell] = site.cells;
    const allowed = notes.board.candidates[cell];
    const losses = notes.narrow(site.cells, () => allowed);
    return (
      losses && {
        technique: 'marking',
        site,
        losses,
        premises: () => [],
        tell: (see) => ({
          reason: { kind: 'cellLimit', cell: see.cellOf(cell), values: see.values(allowed) },
        }),
      }
    );
  },
};

/** `hasOwnTechniques` tells the rules whose markings wait for those, and are left to the harder technique. */
export function markingFinders(hasOwnTechniques: (rule: string) => boolean): Finder[] {
  return [
    cellLimit,
    markingFinder('marking', ({ cells, marking }) => cells.length <= 2 && !hasOwnTechniques(marking.rule)),
    markingFinder('marking-cases', () => true),
  ];
}

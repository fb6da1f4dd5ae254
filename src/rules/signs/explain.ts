import type { Deduction, Finder } from '../../explain/core/finder.ts';
import type { MarkingSite } from '../../explain/core/markings.ts';
import { type Notes, ranksAbove } from '../../explain/core/notes.ts';
import type { ExplainPart } from '../../explain/core/part.ts';
import { hasAtMostOneBit, highestBit, lowestBit } from '../../model/bits.ts';

/** The lower cell stays under the most that the higher can be, or the higher over the least that the lower can. */
function bound(notes: Notes, site: MarkingSite, isLower: boolean): Deduction | undefined {
  const [cell, other] = isLower ? site.cells : site.cells.toReversed();
  const limit = (isLower ? highestBit : lowestBit)(notes.masks[other]);
  const beyond = isLower ? ranksAbove(limit) : ~ranksAbove(limit - 1);
  const losses = notes.narrow([cell], () => ~(beyond | (1 << limit)));
  return (
    losses && {
      technique: 'sign',
      site,
      losses,
      premises: () => [{ cell: other, ranks: beyond }],
      tell: (see) => ({
        reason: {
          kind: 'signBound',
          cell: see.cellOf(cell),
          other: see.cellOf(other),
          isLower,
          limit: see.value(limit),
          isExact: hasAtMostOneBit(see.notes.masks[other]),
        },
      }),
    }
  );
}

const sign: Finder<MarkingSite> = {
  id: 'sign',
  sites: ({ markings }) => markings.filter(({ marking }) => marking.rule === 'signs'),
  find: (notes, site) => bound(notes, site, true) ?? bound(notes, site, false),
};

export default { finders: [sign] } satisfies ExplainPart;

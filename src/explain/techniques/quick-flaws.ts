// The frame for techniques that try a candidate against one clue, and see at once that it fails.

import type { TechniqueId } from '../../data/techniques.ts';
import { hasAtMostOneBit, listBits, lowestBit } from '../../model/bits.ts';
import type { Board } from '../../model/board.ts';
import type { Finder } from '../core/finder.ts';
import { copiesOf } from '../core/notes.ts';
import type { Strip } from '../core/sites.ts';
import type { ClueFlaw, FlawFinder } from '../line/clue-flaw.ts';
import type { View } from '../line/view.ts';

/** The flaw, if any, of a view in which one position has only these ranks. */
function flawWith(
  board: Board,
  view: View,
  clue: number,
  { at, ranks }: { at: number; ranks: number },
  flawIn: FlawFinder,
): ClueFlaw | undefined {
  const taken = hasAtMostOneBit(ranks) && copiesOf(board, lowestBit(ranks)) === 1 ? ranks : 0;
  const supposed = view.map((mask, other) => (other === at ? ranks : mask & ~taken));
  return supposed.includes(0) ? undefined : flawIn(board, supposed, clue);
}

/** It tries the candidates at the `positions` that it wants. Of those that fail, it takes the first, and any next above that fail with it. */
export function quickFlawFinder(
  id: TechniqueId,
  flawIn: FlawFinder,
  positions: (at: number) => boolean,
): Finder<Strip> {
  return {
    id,
    sites: ({ strips }) => strips,
    find(notes, strip) {
      const { cells, clue, house } = strip;
      const view = notes.along(cells);
      for (const [at, cell] of cells.entries()) {
        if (!positions(at) || hasAtMostOneBit(view[at])) continue;
        const flawOf = (ranks: number): ClueFlaw | undefined =>
          flawWith(notes.board, view, clue.value, { at, ranks }, flawIn);
        let found: { ranks: number; flaw: ClueFlaw } | undefined;
        for (const rank of listBits(view[at])) {
          const ranks = (found?.ranks ?? 0) | (1 << rank);
          const flaw = flawOf(ranks);
          if (flaw) found = { ranks, flaw };
          else if (found) break;
        }
        if (!found) continue;
        const { ranks, flaw } = found;
        return {
          technique: id,
          site: strip,
          losses: [{ cell, ranks }],
          tell(see, [told]) {
            const cases = [{ choices: [], forced: [], flaw: (flawOf(told.ranks) ?? flaw)(see, clue, cells) }];
            const refuted = [{ cell: see.cellOf(cell), values: see.values(told.ranks), cases }];
            return {
              reason: { kind: 'refutations', house: see.houseOf(house), clues: [clue], refuted },
              isTerse: true,
            };
          },
        };
      }
      return undefined;
    },
  };
}

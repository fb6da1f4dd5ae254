// The frame for techniques that try a candidate against one clue, and see at once that it fails.
import type { TechniqueId } from '../../data/techniques.ts';
import { hasAtMostOneBit, listBits } from '../../model/bits.ts';
import type { Finder } from '../core/finder.ts';
import { copiesOf, type Notes } from '../core/notes.ts';
import type { Strip } from '../core/sites.ts';
import type { FlawFinder } from '../line/clue-flaw.ts';

/** The strip's candidates if one cell has only these ranks. */
function viewWith(notes: Notes, { cells }: Strip, at: number, ranks: number): number[] {
  const taken = hasAtMostOneBit(ranks) && copiesOf(notes.board, listBits(ranks)[0]) === 1 ? ranks : 0;
  return cells.map((cell, other) => (other === at ? ranks : notes.masks[cell] & ~taken));
}

/** It tries the candidates at the `positions` that it wants, and takes together those that fail alike. */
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
      for (const [at, cell] of cells.entries()) {
        if (!positions(at) || hasAtMostOneBit(notes.masks[cell])) continue;
        const flawWith = (ranks: number): ReturnType<FlawFinder> => {
          const view = viewWith(notes, strip, at, ranks);
          return view.includes(0) ? undefined : flawIn(notes.board, view, clue.value);
        };
        let [ranks, flaw]: [number, ReturnType<FlawFinder>] = [0, undefined];
        for (const rank of listBits(notes.masks[cell])) {
          const wider = flawWith(ranks | (1 << rank));
          if (wider) [ranks, flaw] = [ranks | (1 << rank), wider];
        }
        if (!flaw) continue;
        const found = flaw;
        return {
          technique: id,
          site: strip,
          losses: [{ cell, ranks }],
          tell(see, [told]) {
            const cases = [{ choices: [], forced: [], flaw: found(see, clue, cells) }];
            const refuted = [{ cell: see.cellOf(cell), values: see.values(told.ranks), cases }];
            return { reason: { kind: 'refutations', house: see.houseOf(house), clues: [clue], refuted } };
          },
        };
      }
      return undefined;
    },
  };
}

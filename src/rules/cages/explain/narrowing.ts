// A sum narrows one of its cells to the candidates that the others can make up.
import type { TechniqueId } from '../../../data/techniques.ts';
import type { Deduction, Telling } from '../../../explain/core/finder.ts';
import { ALL_RANKS, type Loss, type Notes } from '../../../explain/core/notes.ts';
import type { Site } from '../../../explain/core/sites.ts';
import type { Scene } from '../../../explain/telling/scene.ts';
import type { Narrowing } from '../../../language/facts/rules/cages.ts';
import { bitCount, listBits, lowBits, lowestBit } from '../../../model/bits.ts';
import { MOST_OPEN_CELLS, type Rest, rangeOf, restOf, type Sum, supportOf } from './sum.ts';

/** The decided cells, and of the others only those missing candidates that would save one of the lost ones. */
function premisesOf(notes: Notes, before: Int32Array, rest: Rest, { cell, ranks }: Loss): Loss[] {
  const { board } = notes;
  const masks = before.slice();
  masks[cell] = ranks;
  const premises = rest.decided.map((each) => ({ cell: each, ranks: ALL_RANKS }));
  for (const other of rest.cells.filter((each) => each !== cell)) {
    for (const rank of rest.cells.length <= MOST_OPEN_CELLS
      ? listBits(lowBits(board.rankCount) & ~masks[other])
      : []) {
      masks[other] |= 1 << rank;
      if (supportOf(board, masks, rest)[0] !== 0) masks[other] &= ~(1 << rank);
    }
    premises.push({ cell: other, ranks: ~masks[other] });
  }
  return premises;
}

function factsOf(see: Scene, sum: Sum, { decided }: Rest, target: number): Narrowing {
  const { board, notes } = see;
  const { cells, added, total } = restOf(notes, sum, (cell) => decided.includes(cell));
  const others = cells.filter((cell) => cell !== target);
  return {
    known: decided.map((cell) => see.mark(cell, lowestBit(notes.masks[cell]))),
    added: see.cellsOf(cells.slice(0, added)),
    subtracted: see.cellsOf(cells.slice(added)),
    total,
    others: others.map((cell) => ({ cell: see.cellOf(cell), values: see.values(notes.masks[cell]) })),
    range: rangeOf(board, notes.masks, others, sum.isCage),
  };
}

/** The step for the cell that `support` leaves the fewest candidates, of those that lose any. */
export function narrowingOf(
  technique: TechniqueId,
  notes: Notes,
  site: Site & Sum,
  rest: Rest,
  support: readonly number[],
  tell: (see: Scene, narrowing: Narrowing) => Telling,
): Deduction | undefined {
  const { masks } = notes;
  let best = -1;
  for (let at = 0; at < support.length; at++) {
    // A sum that cannot be made is a contradiction, which is for others to show.
    if (support[at] === 0) return undefined;
    const loses = support[at] !== masks[rest.cells[at]];
    if (loses && (best < 0 || bitCount(support[at]) < bitCount(support[best]))) best = at;
  }
  if (best < 0) return undefined;
  const cell = rest.cells[best];
  const loss = { cell, ranks: masks[cell] & ~support[best] };
  const before = masks.slice();
  return {
    technique,
    site,
    losses: [loss],
    places: rest.cells.length === 1,
    premises: () => premisesOf(notes, before, rest, loss),
    tell: (see) => tell(see, factsOf(see, site, rest, cell)),
  };
}

// The way from a position to the next cell that can be filled in.
import { hasAtMostOneBit } from '../model/bits.ts';
import type { Filling } from '../model/board.ts';
import type { Step } from '../model/step.ts';
import { type Deduction, premisesOf } from './core/finder.ts';
import type { Reasoner } from './reasoner.ts';
import { nakedSingleAt } from './techniques/singles.ts';
import { stepOf } from './telling/step.ts';

/** The easiest deduction for a player, who has yet to write an answer in the `open` cells. */
export function nextDeduction(reasoner: Reasoner, open: readonly number[]): Deduction {
  const single = open.find((cell) => hasAtMostOneBit(reasoner.notes.masks[cell]));
  return single === undefined ? reasoner.next() : nakedSingleAt(reasoner.notes, single, open);
}

/** Those deductions that the last one rests on, and the last one. */
function leadingToLast(deductions: readonly Deduction[], cellCount: number): Deduction[] {
  const needed = new Int32Array(cellCount);
  const kept: Deduction[] = [];
  for (const deduction of deductions.toReversed()) {
    if (kept.length > 0 && !deduction.losses.some(({ cell, ranks }) => needed[cell] & ranks)) continue;
    kept.unshift(deduction);
    for (const { cell, ranks } of premisesOf(deduction)) needed[cell] |= ranks;
  }
  return kept;
}

/** The steps up to the first that decides a cell, without those that it does not need. */
export function stepsToNextCell(reasoner: Reasoner, open: readonly number[], solution: Filling): Step[] {
  const { notes } = reasoner;
  const see = reasoner.see.copy();
  const deductions: Deduction[] = [];
  while (!deductions.at(-1)?.places) {
    const deduction = nextDeduction(reasoner, open);
    notes.apply(deduction.losses);
    // Without the steps left out, a cell that is decided may have more candidates to lose.
    const losses = deduction.places
      ? deduction.losses.map(({ cell }) => ({ cell, ranks: ~(1 << solution[cell]) }))
      : deduction.losses;
    deductions.push({ ...deduction, losses });
  }
  return leadingToLast(deductions, notes.masks.length).map((deduction) => {
    const step = stepOf(see, deduction);
    see.notes.apply(deduction.losses);
    return step;
  });
}

// A round applies one technique everywhere it fits.

import type { TechniqueId } from '../data/techniques.ts';
import type { Step } from '../model/step.ts';
import type { Deduction } from './core/finder.ts';
import { Notes } from './core/notes.ts';
import type { Site } from './core/sites.ts';
import type { Reasoner } from './reasoner.ts';
import { exclusionOf, hiddenSingleOf } from './techniques/singles.ts';

type Single = (notes: Notes, site: Site, rank: number) => Deduction | undefined;

const SINGLES: Partial<Record<TechniqueId, Single>> = {
  exclusion: exclusionOf,
  'hidden-single': hiddenSingleOf,
  'box-single': hiddenSingleOf,
};

/** Singles feed each other and could fill a grid in one go, so a round takes only those there at its start. */
function* singlesAtStart(
  { notes, see }: Reasoner,
  technique: TechniqueId,
  single: Single,
): Generator<Deduction> {
  const start = new Notes(notes.board, notes.masks);
  for (const site of see.atlas.houses) {
    for (let rank = 0; rank < notes.board.rankCount; rank++) {
      const deduction = single(start, site, rank)?.technique === technique && single(notes, site, rank);
      if (deduction) yield deduction;
    }
  }
}

function* everyDeduction(reasoner: Reasoner, technique: TechniqueId): Generator<Deduction> {
  for (let deduction = reasoner.direct(technique); deduction; deduction = reasoner.direct(technique))
    yield deduction;
}

/** Takes `first`, and the other deductions of its technique. It stops at a contradiction. */
export function takeRound(reasoner: Reasoner, first: Deduction): Step[] {
  const { technique } = first;
  const single = SINGLES[technique];
  const steps: Step[] = [];
  for (const deduction of single
    ? singlesAtStart(reasoner, technique, single)
    : everyDeduction(reasoner, technique)) {
    steps.push(reasoner.take(deduction));
    if (reasoner.notes.masks.includes(0)) break;
  }
  return steps.length > 0 ? steps : [reasoner.take(first)];
}

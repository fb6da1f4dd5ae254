// A round applies one technique everywhere it fits.

import type { TechniqueId } from '../data/techniques.ts';
import type { Step } from '../model/step.ts';
import { Notes } from './core/notes.ts';
import type { Finding } from './core/rule.ts';
import type { Site } from './core/sites.ts';
import type { Reasoner } from './reasoner.ts';
import { exclusionOf, hiddenSingleOf } from './techniques/singles.ts';

type Single = (notes: Notes, site: Site, rank: number) => Finding | undefined;

const SINGLES: Partial<Record<TechniqueId, Single>> = {
  exclusion: exclusionOf,
  'hidden-single': hiddenSingleOf,
  'box-single': hiddenSingleOf,
};

/** Singles feed each other and could fill a grid in one go, so a round takes only those there at its start. */
function* singlesAtStart(
  { notes, say }: Reasoner,
  technique: TechniqueId,
  single: Single,
): Generator<Finding> {
  const start = new Notes(notes.board, notes.masks);
  for (const site of say.layout.houses) {
    for (let rank = 0; rank < notes.board.rankCount; rank++) {
      const finding = single(start, site, rank)?.technique === technique && single(notes, site, rank);
      if (finding) yield finding;
    }
  }
}

function* everyFinding(reasoner: Reasoner, technique: TechniqueId): Generator<Finding> {
  for (let finding = reasoner.direct(technique); finding; finding = reasoner.direct(technique)) yield finding;
}

/** Takes `first`, and the other findings of its technique. It stops at a contradiction. */
export function takeRound(reasoner: Reasoner, first: Finding): Step[] {
  const { technique } = first;
  const single = SINGLES[technique];
  const steps: Step[] = [];
  for (const finding of single
    ? singlesAtStart(reasoner, technique, single)
    : everyFinding(reasoner, technique)) {
    steps.push(reasoner.take(finding));
    if (reasoner.notes.masks.includes(0)) break;
  }
  return steps.length > 0 ? steps : [reasoner.take(first)];
}

// A list of steps as a reader goes through it.

import { EMPTY, type Grid } from '../../../data/puzzle.ts';
import { applyStep, type Candidates, type Step } from '../../../model/step.ts';

export function candidatesBefore(
  start: Candidates,
  steps: readonly Pick<Step, 'place' | 'remove'>[],
  at: number,
): Candidates {
  return steps.slice(0, at).reduce(applyStep, start);
}

export function decidedCells(candidates: Candidates): Grid {
  return candidates.map((row) => row.map((values) => (values.length === 1 ? values[0] : EMPTY)));
}

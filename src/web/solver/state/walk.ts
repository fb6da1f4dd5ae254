// A list of steps as a reader goes through it.

import { EMPTY, type Grid } from '../../../data/puzzle.ts';
import { cellName, listInWords } from '../../../language/en/names.ts';
import { applyStep, type Candidates, type Step } from '../../../model/step.ts';

const MOST_NAMED_CELLS = 6;

function asOne(run: readonly Step[]): Step {
  if (run.length === 1) return run[0];
  const sources = run.flatMap(({ focus }) => focus);
  const names = [...new Set(sources.map(cellName))];
  const named = names.length > MOST_NAMED_CELLS ? `the ${names.length} outlined cells` : listInWords(names);
  const text = `What is decided in ${named} cannot repeat, so the struck-out candidates go.`;
  const [remove, leaves] = [run.flatMap((step) => step.remove), run.flatMap((step) => step.leaves)];
  return { ...run[0], text, where: `Look at ${named}.`, cells: [], focus: sources, remove, leaves };
}

/** Routine exclusions become one step, until one starts from a cell that another of them has only just decided. */
export function foldExclusions(steps: readonly Step[]): Step[] {
  const runs: Step[][] = [];
  let decided = new Set<string>();
  for (const step of steps) {
    const run = runs.at(-1);
    const isRoutine =
      step.technique === 'exclusion' && !step.focus.some((cell) => decided.has(cellName(cell)));
    if (isRoutine && run?.[0].technique === 'exclusion') run.push(step);
    else {
      runs.push([step]);
      decided = new Set();
    }
    for (const cell of step.leaves) decided.add(cellName(cell));
  }
  return runs.map(asOne);
}

export function candidatesBefore(start: Candidates, steps: readonly Step[], at: number): Candidates {
  return steps.slice(0, at).reduce(applyStep, start);
}

export function decidedCells(candidates: Candidates): Grid {
  return candidates.map((row) => row.map((values) => (values.length === 1 ? values[0] : EMPTY)));
}

// Runs in the worker: an explanation, with the candidates that its first step starts from.

import type { Puzzle } from '../../data/puzzle.ts';
import { openingCandidates } from '../../explain/position.ts';
import { foldSteps, type Passage } from '../../explain/text/fold.ts';
import { compile } from '../../model/board.ts';
import type { Candidates, ExplainOptions, Explanation, Step } from '../../model/step.ts';
import { explain } from '../../solve/explain.ts';

/** A run of exclusions as one step, so that the board shows it at once. */
function stepOf({ steps, text }: Passage): Step {
  if (steps.length === 1) return steps[0];
  const [focus, remove] = [steps.flatMap((step) => step.focus), steps.flatMap((step) => step.remove)];
  return { ...steps[0], text, cells: [], focus, remove, leaves: steps.flatMap((step) => step.leaves) };
}

export function explainWithStart(
  puzzle: Puzzle,
  options: ExplainOptions,
): Explanation & { start: Candidates } {
  const explanation = explain(puzzle, options);
  const start = openingCandidates(compile(puzzle));
  return { ...explanation, steps: foldSteps(puzzle, explanation.steps, options.lang).map(stepOf), start };
}

// Runs in the worker: hints and explanations, each with the candidates that its first step starts from.

import type { Puzzle } from '../../data/puzzle.ts';
import { Notes } from '../../explain/core/notes.ts';
import { masksOfPlayer, readPlayer } from '../../explain/player.ts';
import { candidatesOfNotes, openingCandidates } from '../../explain/position.ts';
import { foldSteps, type Passage } from '../../explain/text/fold.ts';
import { compile } from '../../model/board.ts';
import type { Candidates, ExplainOptions, Explanation, Hint, HintOptions, Step } from '../../model/step.ts';
import { explain } from '../../solve/explain.ts';
import { hint } from '../../solve/hint.ts';

type WithStart<Answer> = Answer & { start: Candidates };

export function hintWithStart(puzzle: Puzzle, options: HintOptions): WithStart<Hint> {
  const board = compile(puzzle);
  const notes = new Notes(board, masksOfPlayer(board, readPlayer(board, options)));
  return { ...hint(puzzle, options), start: candidatesOfNotes(notes) };
}

/** A run of exclusions as one step, so that the board shows it at once. */
function stepOf({ steps, text }: Passage): Step {
  if (steps.length === 1) return steps[0];
  const [focus, remove] = [steps.flatMap((step) => step.focus), steps.flatMap((step) => step.remove)];
  return { ...steps[0], text, cells: [], focus, remove, leaves: steps.flatMap((step) => step.leaves) };
}

export function explainWithStart(puzzle: Puzzle, options: ExplainOptions): WithStart<Explanation> {
  const explanation = explain(puzzle, options);
  const start = openingCandidates(compile(puzzle));
  return { ...explanation, steps: foldSteps(puzzle, explanation.steps).map(stepOf), start };
}

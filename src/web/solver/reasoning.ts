// Runs in the worker: hints and explanations, each with the candidates that its first step starts from.

import type { Puzzle } from '../../data/puzzle.ts';
import { Notes } from '../../explain/core/notes.ts';
import { masksOfPlayer, readPlayer } from '../../explain/player.ts';
import { candidatesOfNotes, openingCandidates } from '../../explain/position.ts';
import { compile } from '../../model/board.ts';
import type { Candidates, ExplainOptions, Explanation, Hint, HintOptions } from '../../model/step.ts';
import { explain } from '../../solve/explain.ts';
import { hint } from '../../solve/hint.ts';
import { foldExclusions } from './state/walk.ts';

type WithStart<Answer> = Answer & { start: Candidates };

export function hintWithStart(puzzle: Puzzle, options: HintOptions): WithStart<Hint> {
  const board = compile(puzzle);
  const notes = new Notes(board, masksOfPlayer(board, readPlayer(board, options)));
  return { ...hint(puzzle, options), start: candidatesOfNotes(notes) };
}

export function explainWithStart(puzzle: Puzzle, options: ExplainOptions): WithStart<Explanation> {
  const explanation = explain(puzzle, options);
  const start = openingCandidates(compile(puzzle));
  return { ...explanation, steps: foldExclusions(explanation.steps), start };
}

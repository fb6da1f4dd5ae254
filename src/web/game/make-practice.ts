import type { Puzzle } from '../../data/puzzle.ts';
import type { TechniqueId } from '../../data/techniques.ts';
import { generate } from '../../generate/generate.ts';
import { Budget, type SearchOptions } from '../../model/budget.ts';
import { techniqueOf } from '../../model/techniques.ts';
import { type Move, newGame, positionOf } from '../../play/game.ts';
import { followSteps } from '../../play/moves.ts';
import { explain } from '../../solve/explain.ts';
import { practiceBoard } from './practice-boards.ts';

/** So many that the time limit, or the player, stops the search first. */
const ATTEMPTS = 100_000;

/** A puzzle that needs the technique, and one move that plays it up to there. */
export function makePractice(
  technique: TechniqueId,
  options: SearchOptions,
): { puzzle: Puzzle; firstMove: Move } {
  const budget = Budget.from(options);
  const puzzle = generate({
    ...practiceBoard(techniqueOf(technique)),
    technique,
    budget,
    attempts: ATTEMPTS,
  });
  const { steps } = explain(puzzle, { budget });
  const before = steps.slice(
    0,
    steps.findIndex((step) => step.technique === technique),
  );
  return { puzzle, firstMove: followSteps(positionOf(newGame(puzzle)), before) };
}

import type { Puzzle } from '../../data/puzzle.ts';
import type { TechniqueId } from '../../data/techniques.ts';
import { generate } from '../../generate/generate.ts';
import { Budget, type SearchOptions } from '../../model/budget.ts';
import { techniqueOf } from '../../model/techniques.ts';
import { type Move, newGame, play, positionOf } from '../../play/game.ts';
import { followSteps, impliedCandidates } from '../../play/moves.ts';
import { explain } from '../../solve/explain.ts';
import { hint } from '../../solve/hint.ts';
import { practiceBoard } from './practice-boards.ts';

/** So many that the time limit, or the player, stops the search first. */
const ATTEMPTS = 100_000;

/** A puzzle that needs the technique, and one move that plays it up to there. */
export function makePractice(
  technique: TechniqueId,
  options: SearchOptions,
): { puzzle: Puzzle; firstMove: Move } {
  const budget = Budget.from(options);
  const board = practiceBoard(techniqueOf(technique));
  for (;;) {
    const puzzle = generate({ ...board, technique, budget, attempts: ATTEMPTS });
    const { steps } = explain(puzzle, { budget });
    const before = steps.slice(
      0,
      steps.findIndex((step) => step.technique === technique),
    );
    const firstMove = followSteps(positionOf(newGame(puzzle)), before);
    // On the board a last candidate is an answer at once, which now and then opens an easier step.
    const start = positionOf(play(newGame(puzzle), firstMove));
    const next = hint(puzzle, { entries: start.grid, candidates: impliedCandidates(start, true), budget });
    if (next.status === 'step' && next.step.technique === technique) return { puzzle, firstMove };
  }
}

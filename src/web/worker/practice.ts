import { generate } from '../../generate/generate.ts';
import { Budget, type SearchOptions } from '../../model/budget.ts';
import type { Puzzle } from '../../model/puzzle.ts';
import { type Technique, type TechniqueId, techniqueOf } from '../../model/techniques.ts';
import { type Move, newGame, positionOf } from '../../play/game.ts';
import { followSteps } from '../../play/moves.ts';
import { type VariantOptions, variantOptions } from '../../play/wishes.ts';
import { explain } from '../../solve/explain.ts';

/** A small board on which the technique turns up readily. */
function boardFor({ id, suits, level }: Technique): VariantOptions {
  if (suits === 'boxes' || /quad|fish/.test(id)) return variantOptions('sudoku', level === 'easy' ? 6 : 9);
  const size = { easy: 5, medium: 5, hard: 6, expert: 6, extreme: 8 }[level];
  return variantOptions(suits === 'sums' || suits === 'diagonals' ? suits : 'plain', size);
}

/** A puzzle that needs the technique, and one move that plays it up to there. */
export function makePractice(
  technique: TechniqueId,
  options: SearchOptions,
): { puzzle: Puzzle; firstMove: Move } {
  const budget = Budget.from(options);
  const puzzle = generate({ ...boardFor(techniqueOf(technique)), technique, budget });
  const { steps } = explain(puzzle, { budget });
  const before = steps.slice(
    0,
    steps.findIndex((step) => step.technique === technique),
  );
  return { puzzle, firstMove: followSteps(positionOf(newGame(puzzle)), before) };
}

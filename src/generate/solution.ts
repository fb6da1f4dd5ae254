// Chooses the solution of a draft.
import { type Board, compile, gridOf } from '../model/board.ts';
import type { Budget } from '../model/budget.ts';
import { isClue, itemsOfSolution, withItems } from '../model/items.ts';
import { type Grid, LEVELS, type Level, type Puzzle } from '../model/puzzle.ts';
import type { Random } from '../model/random.ts';
import { Judge } from './judge.ts';
import { ceilingOf, type Plan } from './plan.ts';
import { descend, steepSquare } from './squares/descent.ts';
import { randomSquare } from './squares/square.ts';

function withAllClues(rules: Puzzle, solution: Grid): Puzzle {
  return withItems(rules, itemsOfSolution(rules, solution).filter(isClue));
}

/** A square that its clues alone settle within the level, if the search gets that far. */
function settledSquare(plan: Plan, board: Board, random: Random, budget: Budget): number[] {
  const { size } = board;
  const level = ceilingOf(plan);
  const measure =
    (cost: (judge: Judge, draft: Puzzle) => number) =>
    (square: number[]): number => {
      const solution = gridOf(board, square);
      return cost(new Judge(solution, budget), withAllClues(plan.rules, solution));
    };
  const steep = steepSquare(board, randomSquare(board, random), 30 * Math.max(0, size - 5) ** 2, random);
  const doubts = measure((judge, draft) => judge.doubtsLeft(draft, level));
  const settled = descend(board, steep, { cost: doubts, steps: 8 * size * size, tolerance: size }, random);
  if (plan.clues !== 'all' || !plan.level || doubts(settled) > 0) return settled;
  // With nothing to take away, the square alone sets the level: wander among those that are not too hard.
  const levelsShort = measure((judge, draft) =>
    judge.isWithin(draft, level)
      ? LEVELS.indexOf(level) - LEVELS.indexOf(judge.levelOf(draft))
      : Number.POSITIVE_INFINITY,
  );
  return descend(board, settled, { cost: levelsShort, steps: size ** 3, tolerance: 1 }, random);
}

export function chooseSolution(plan: Plan, random: Random, budget: Budget): Grid {
  if (plan.solution) return plan.solution;
  const board = compile({ ...plan.rules, singleLine: false });
  if (plan.givens === 'none') return gridOf(board, settledSquare(plan, board, random, budget));
  const square = randomSquare(board, random);
  // Some techniques need a clue higher than a random square is likely to have.
  const wantsHighClues = plan.technique && plan.clues !== 'none' && random.below(2) === 0;
  return gridOf(board, wantsHighClues ? steepSquare(board, square, 4 * board.size ** 2, random) : square);
}

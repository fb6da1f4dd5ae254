// The board of a draft, and a first grid that obeys it.
import type { Grid, Puzzle } from '../data/puzzle.ts';
import { gridOf } from '../model/board.ts';
import type { Budget } from '../model/budget.ts';
import { kindOf } from '../model/describe.ts';
import type { Random } from '../model/random.ts';
import { verify } from '../model/verify.ts';
import { generateError } from './errors.ts';
import type { Site } from './maker.ts';
import { Pattern } from './pattern.ts';
import { gridBoardOf, type Plan } from './plan.ts';
import { randomSquare, refittedSquare, squareOf } from './squares/square.ts';

function firstGrid(plan: Plan, random: Random, budget: Budget): Grid {
  const board = gridBoardOf(plan, plan.rules);
  const square = randomSquare(board, random, budget);
  if (!square) throw generateError('rules-allow-no-grid', kindOf(plan.rules));
  return gridOf(board, square);
}

/** Undefined if a rule has not managed to make its houses. */
export function layOut(
  plan: Plan,
  random: Random,
  budget: Budget,
): Pick<Site, 'rules' | 'solution'> | undefined {
  const pattern = new Pattern(plan.rules.size, plan.symmetry);
  const refit = (rules: Puzzle, near: Grid): Grid | undefined => {
    budget.spend();
    budget.checkTime();
    if (plan.solution) return verify(rules, near).valid ? near : undefined;
    const board = gridBoardOf(plan, rules);
    const square = refittedSquare(board, squareOf(board, near), random, budget);
    return square && gridOf(board, square);
  };
  let site: ReturnType<typeof layOut> = {
    rules: plan.rules,
    solution: plan.solution ?? firstGrid(plan, random, budget),
  };
  for (const maker of plan.makers) {
    if (site && maker.layOut)
      site = maker.layOut({ ...site, random, refit, imageOf: (cell) => pattern.imageOf(cell) });
  }
  return site;
}

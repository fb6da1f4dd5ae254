// One attempt at a puzzle: a solution with all its clues and givens, thinned in a random order.

import { PuzzleError } from '../data/errors.ts';
import type { Grid, Level, Puzzle } from '../data/puzzle.ts';
import type { Budget } from '../model/budget.ts';
import { type Item, isClue, itemsOfSolution, withItems } from '../model/items.ts';
import type { Random } from '../model/random.ts';
import { normalizePuzzle } from '../model/validate.ts';
import { Judge } from './judge.ts';
import { groupByPattern } from './pattern.ts';
import { ceilingOf, type Plan } from './plan.ts';
import { neededTechniques, Planter } from './plant.ts';
import { SolutionPicker } from './solution.ts';
import { strideFor, type Thinned, thin } from './thin.ts';
import type { Generated } from './types.ts';

/** Larger expert drafts pass over a removal that leaves so much open that a few chains would rarely do. */
const LARGEST_EXACT_EXPERT = 6;
const MAX_DOUBTS_PER_CELL = 1.5;
/** Larger drafts stop as soon as they are extreme: the bare minimum would be beyond any player. */
const LARGEST_EXACT_EXTREME = 9;

/** Givens are offered for removal before clues, so that the clues carry the puzzle. */
function fullDraft(plan: Plan, solution: Grid, random: Random): Thinned {
  const { rules, symmetry } = plan;
  const items = itemsOfSolution(rules, solution);
  const clues = plan.clues === 'none' ? [] : items.filter(isClue);
  const givens = plan.givens === 'none' ? [] : items.filter((item) => !isClue(item));
  const shuffled = (some: Item[]): Item[][] => random.shuffled(groupByPattern(some, rules.size, symmetry));
  const puzzle = withItems(rules, [...clues, ...givens]);
  if (!rules.singleLine) {
    return { puzzle, groups: [...shuffled(givens), ...(plan.clues === 'few' ? shuffled(clues) : [])] };
  }
  return {
    puzzle,
    groups: [...shuffled(givens.slice(0, rules.size)), ...shuffled(givens.slice(rules.size))],
  };
}

function thinToExpert(start: Thinned, judge: Judge): Thinned {
  const { size } = start.puzzle;
  if (size > LARGEST_EXACT_EXPERT) {
    const allows = (draft: Puzzle): boolean =>
      judge.isWithin(draft, 'extreme') &&
      judge.doubtsLeft(draft, 'expert') <= MAX_DOUBTS_PER_CELL * size * size &&
      judge.isWithin(draft, 'expert');
    return thin(start, { allows });
  }
  const thinned = thin(start, { allows: (draft) => judge.isWithin(draft, 'expert') });
  // A thinner draft can happen to have shorter chains, so what could not be spared before now may.
  return thinned.groups.length < start.groups.length ? thinToExpert(thinned, judge) : thinned;
}

function thinToExtreme(start: Thinned, judge: Judge, needsNesting: boolean): Thinned {
  const stopsEarly = start.puzzle.size > LARGEST_EXACT_EXTREME && !needsNesting;
  return thin(start, {
    allows: (draft) => judge.isWithin(draft, 'extreme'),
    isEnough: (draft) => stopsEarly && judge.levelOf(draft) === 'extreme',
  });
}

/** Proofs by contradiction are dear to look for, so they are allowed only for the last few removals. */
function thinToLevel({ technique }: Plan, full: Thinned, ceiling: Level, judge: Judge): Thinned {
  const direct = thin(full, { allows: (draft) => judge.solvesDirectly(draft, ceiling) }, strideFor(full));
  if (ceiling === 'extreme') return thinToExtreme(direct, judge, technique?.id === 'nested-chain');
  return ceiling === 'expert' ? thinToExpert(direct, judge) : direct;
}

/**
 * A puzzle with one solution that meets the plan, except perhaps for its level and technique. There is none
 * when the search for a square that needs no givens fails.
 */
export function makeDraft(plan: Plan, random: Random, budget: Budget): Generated | undefined {
  const grid = new SolutionPicker(plan, random, budget).pick();
  const judge = new Judge(grid, budget);
  const full = fullDraft(plan, grid, random);
  let ceiling = ceilingOf(plan);
  if (!judge.isWithin(full.puzzle, ceiling)) {
    if (!plan.solution) return undefined;
    if (!judge.isWithin(full.puzzle, 'extreme')) {
      throw new PuzzleError('another grid has the same clues as the solution, so givens cannot be "none"');
    }
    // A setter's grid can be too hard even with every clue, and then the setter should hear how hard.
    ceiling = judge.levelOf(full.puzzle);
  }
  const needed = neededTechniques(plan);
  const thinned =
    needed.length > 0
      ? new Planter(needed, judge, random).thin(full)
      : thinToLevel(plan, full, ceiling, judge);
  const puzzle = normalizePuzzle(thinned.puzzle);
  const solution = grid.map((values, row) =>
    puzzle.singleLine && row > 0 ? [...(puzzle.givens?.[row] ?? values.map(() => 0))] : [...values],
  );
  return { puzzle, solution, level: judge.levelOf(puzzle) };
}

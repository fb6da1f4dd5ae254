// One attempt at a puzzle: a solution with all its clues, givens and markings, thinned in a random order.

import { hasClues, type Level, type Puzzle } from '../data/puzzle.ts';
import type { Budget } from '../model/budget.ts';
import type { Random } from '../model/random.ts';
import { rowsToFill } from '../model/rules.ts';
import { normalizePuzzle } from '../model/validate.ts';
import { generateError } from './errors.ts';
import { Drafter, markingsOfRule } from './full-draft.ts';
import { Judge } from './judge.ts';
import { layOut } from './lay-out.ts';
import { ceilingOf, hasFreeGivens, type Plan } from './plan.ts';
import { neededTechniques, Planter } from './plant.ts';
import { SolutionPicker } from './solution.ts';
import { strideFor, type Thinned, thin } from './thin.ts';
import { thinToEasy } from './thin-easy.ts';
import type { Generated } from './types.ts';

/** Larger expert drafts pass over a removal that leaves so much open that a few chains would rarely do. */
const LARGEST_EXACT_EXPERT = 6;
const MAX_DOUBTS_PER_CELL = 1.5;
/** Larger drafts stop as soon as they are extreme: the bare minimum would be beyond any player. */
const LARGEST_EXACT_EXTREME = 9;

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
  return thinned.cuts.length < start.cuts.length ? thinToExpert(thinned, judge) : thinned;
}

function thinToExtreme(start: Thinned, judge: Judge, needsNesting: boolean): Thinned {
  const stopsEarly = start.puzzle.size > LARGEST_EXACT_EXTREME && !needsNesting;
  return thin(start, {
    allows: (draft) => judge.isWithin(draft, 'extreme'),
    isEnough: (draft) => stopsEarly && judge.levelOf(draft) === 'extreme',
  });
}

/** Proofs by contradiction are dear to look for, so they are allowed only for the last few removals. */
function thinToLevel({ techniques }: Plan, full: Thinned, ceiling: Level, judge: Judge): Thinned {
  const direct = thin(full, { allows: (draft) => judge.solvesDirectly(draft, ceiling) }, strideFor(full));
  if (ceiling === 'extreme') return thinToExtreme(direct, judge, techniques.at(-1)?.id === 'nested-chain');
  return ceiling === 'expert' ? thinToExpert(direct, judge) : direct;
}

/** A rule that was asked for must still show. Where markings were made, so must the clues that they might replace. */
function looksRight({ makers, clues, theme }: Plan, puzzle: Puzzle): boolean {
  if (theme?.clueValues && !hasClues(puzzle)) return false;
  return makers.every(({ rule, markingsOf, accepts }) => {
    if (!markingsOf) return true;
    const markings = markingsOfRule(rule).list(puzzle);
    return (
      markings.length > 0 &&
      (accepts?.(markings, puzzle.size) ?? true) &&
      (clues === 'none' || hasClues(puzzle))
    );
  });
}

/**
 * A puzzle with one solution that meets the plan, except perhaps for its level and techniques. `no-solution` means
 * that the search for a grid to suit has failed, and `misshapen` that another try may well do.
 */
export function makeDraft(
  plan: Plan,
  random: Random,
  budget: Budget,
): Generated | 'no-solution' | 'misshapen' {
  const site = layOut(plan, random, budget);
  if (!site) return 'misshapen';
  const drafter = new Drafter(plan, site.rules, random);
  const grid =
    plan.solution ?? new SolutionPicker(plan, site.rules, drafter, random, budget).improve(site.solution);
  const judge = new Judge(grid, budget);
  const full = drafter.full(grid);
  let ceiling = ceilingOf(plan);
  // With free givens, the full draft is the solution itself.
  if (!hasFreeGivens(plan) && !judge.isWithin(full.puzzle, ceiling)) {
    if (!plan.solution) return 'no-solution';
    if (!judge.isWithin(full.puzzle, 'extreme'))
      throw generateError(plan.theme ? 'theme-leaves-choice' : 'solution-needs-givens');
    // A setter's grid can be too hard even with every clue, and then the setter should hear how hard.
    ceiling = judge.levelOf(full.puzzle);
  }
  const needed = neededTechniques(plan);
  const easy = ceiling === 'easy' && needed.length === 0 ? thinToEasy(full, budget) : undefined;
  const thinned = (): Thinned =>
    needed.length > 0
      ? new Planter(needed, judge, random).thin(full)
      : thinToLevel(plan, full, ceiling, judge);
  const puzzle = normalizePuzzle(easy ?? thinned().puzzle);
  if (!looksRight(plan, puzzle)) return 'misshapen';
  const rows = rowsToFill(puzzle);
  const solution = grid.map((values, row) => [
    ...(row < rows ? values : (puzzle.givens?.[row] ?? values.map(() => 0))),
  ]);
  return { puzzle, solution, level: easy ? 'easy' : judge.levelOf(puzzle) };
}

import { BudgetError } from '../data/errors.ts';
import { LEVELS, type Level, type Puzzle } from '../data/puzzle.ts';
import type { Limit } from '../language/en/errors/generating.ts';
import { Budget } from '../model/budget.ts';
import { tellHeadway } from '../model/headway.ts';
import { Random } from '../model/random.ts';
import { makeDraft } from './draft.ts';
import { failure, generateError } from './errors.ts';
import { Judge } from './judge.ts';
import { planOf } from './options.ts';
import { type Plan, withRaisedCeiling } from './plan.ts';
import { whyOutOfReach } from './reach.ts';
import { RepeatFilter } from './repeats.ts';
import { refuseTheme } from './theme/refusals.ts';
import type { Generated, GenerateOptions } from './types.ts';

/** A search for a square that needs no givens is long, so this many failures in a row end the attempts. */
const MAX_FAILED_SEARCHES = 5;

/** A seed for when the user gives none. Workers that share a batch must all get the same one. */
export function freshSeed(): number {
  return Math.floor(Math.random() * 2 ** 48);
}

function draw(first: Plan, random: Random, budget: Budget): Generated {
  let plan = first;
  const found = new Set<Level>();
  let attempts = 0;
  let limit: Limit;
  tellHeadway(budget, () => ({ drafts: attempts, attempts: plan.attempts }));
  try {
    if (plan.theme) refuseTheme(plan, plan.theme, budget);
    for (
      let failedSearches = 0;
      attempts < plan.attempts && failedSearches < MAX_FAILED_SEARCHES;
      attempts++
    ) {
      const draft = makeDraft(plan, random, budget);
      failedSearches = draft === 'no-solution' ? failedSearches + 1 : 0;
      if (draft === 'no-solution') plan = withRaisedCeiling(plan);
      if (typeof draft === 'string') continue;
      if (new Judge(draft.solution, budget).meets(draft.puzzle, plan, draft.level)) return draft;
      found.add(draft.level);
    }
    limit = { attempts };
  } catch (error) {
    if (!(error instanceof BudgetError)) throw error;
    limit = budget.nodes > budget.maxNodes ? { nodes: budget.maxNodes } : { time: true };
  }
  const { rules, level, givens, techniques, theme } = plan;
  throw failure('none-found', {
    wanted: {
      size: rules.size,
      level,
      withoutGivens: givens === 'none',
      techniques: techniques.map(({ id }) => id),
      ...(theme && { isThemed: true }),
    },
    limit,
    levels: LEVELS.filter((other) => found.has(other)),
  });
}

/**
 * Makes draw number `index` (from 0) of the options' seed. Draws are independent, so workers can share them out;
 * a `RepeatFilter` that sees them in order then gives the same batch as `generateBatch`.
 */
export function drawerOf(options: GenerateOptions): (index: number, budget?: Budget) => Generated {
  const plan = planOf(options);
  const hopeless = whyOutOfReach(options, plan);
  const seed = options.seed ?? freshSeed();
  return (index, budget = Budget.from(options)) => {
    if (hopeless) throw hopeless;
    return draw(plan, new Random(`${index}:${seed}`), budget);
  };
}

export function generateDraw(options: GenerateOptions, index: number = 0): Generated {
  return drawerOf(options)(index);
}

/**
 * A puzzle with exactly one solution. Throws `PuzzleError` for options that cannot be met, and
 * `GenerationError` if none is found in time: it never returns another level instead.
 */
export function generate(options: GenerateOptions): Puzzle {
  return generateDraw(options).puzzle;
}

function* drawsWithoutRepeats(drawAt: (index: number) => Generated, count: number): Generator<Generated> {
  const filter = new RepeatFilter();
  for (let index = 0, made = 0; made < count; index++) {
    const next = drawAt(index);
    if (!filter.admits(next.puzzle)) continue;
    made++;
    yield next;
  }
}

/** `count` different puzzles, each made when it is asked for. `timeoutMs` and `maxNodes` apply to each. */
export function generateBatch(options: GenerateOptions, count: number): Generator<Generated> {
  const drawAt = drawerOf(options);
  if (!(count >= 0 && Math.floor(count) === count)) {
    throw generateError('batch-count-range', { found: count });
  }
  return drawsWithoutRepeats(drawAt, count);
}

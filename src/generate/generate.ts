import { BudgetError, PuzzleError } from '../data/errors.ts';
import { LEVELS, type Level, type Puzzle } from '../data/puzzle.ts';
import { grade } from '../explain/grade.ts';
import { counted, listInWords, quoted } from '../language/en/names.ts';
import { Budget } from '../model/budget.ts';
import { tellHeadway } from '../model/headway.ts';
import { Random } from '../model/random.ts';
import { makeDraft } from './draft.ts';
import { GenerationError } from './errors.ts';
import { type Plan, planOf } from './plan.ts';
import { RepeatFilter } from './repeats.ts';
import type { Generated, GenerateOptions } from './types.ts';

/** A search for a square that needs no givens is long, so this many failures in a row end the attempts. */
const MAX_FAILED_SEARCHES = 5;

/** A seed for when the user gives none. Workers that share a batch must all get the same one. */
export function freshSeed(): number {
  return Math.floor(Math.random() * 2 ** 48);
}

function meetsPlan({ level, technique }: Plan, draft: Generated, budget: Budget): boolean {
  if (level && draft.level !== level) return false;
  return !technique || technique.id in grade(draft.puzzle, { budget, solution: draft.solution }).techniques;
}

function notFound(
  { rules, level, technique, givens }: Plan,
  limit: string,
  found: Set<Level>,
): GenerationError {
  const levels = LEVELS.filter((other) => found.has(other));
  const wanted = [
    level,
    `${rules.size}×${rules.size} puzzle`,
    givens === 'none' && 'without givens',
    technique && `that uses ${technique.id}`,
  ];
  const instead = levels.length > 0 ? `; the levels found were ${listInWords(levels)}` : '';
  return new GenerationError(
    `found no ${wanted.filter(Boolean).join(' ')} within ${limit}${instead}`,
    levels,
  );
}

/**
 * Draw number `index` (from 0) of the options' seed. Draws are independent, so workers can share them out;
 * a `RepeatFilter` that sees them in order then gives the same batch as `generateBatch`.
 */
export function generateDraw(options: GenerateOptions, index: number = 0): Generated {
  const plan = planOf(options);
  const budget = Budget.from(options);
  const random = new Random(`${index}:${options.seed ?? freshSeed()}`);
  const found = new Set<Level>();
  let attempts = 0;
  tellHeadway(budget, () => ({ drafts: attempts, attempts: plan.attempts }));
  try {
    for (
      let failedSearches = 0;
      attempts < plan.attempts && failedSearches < MAX_FAILED_SEARCHES;
      attempts++
    ) {
      const draft = makeDraft(plan, random, budget);
      if (draft && meetsPlan(plan, draft, budget)) return draft;
      if (draft) found.add(draft.level);
      failedSearches = draft ? 0 : failedSearches + 1;
    }
  } catch (error) {
    if (!(error instanceof BudgetError)) throw error;
    throw notFound(
      plan,
      budget.nodes > budget.maxNodes ? counted(budget.maxNodes, 'node') : 'the time limit',
      found,
    );
  }
  throw notFound(plan, counted(attempts, 'attempt'), found);
}

/**
 * A puzzle with exactly one solution. Throws `PuzzleError` for options that cannot be met, and
 * `GenerationError` if none is found in time: it never returns another level instead.
 */
export function generate(options: GenerateOptions): Puzzle {
  return generateDraw(options).puzzle;
}

function* drawsWithoutRepeats(options: GenerateOptions, count: number): Generator<Generated> {
  const filter = new RepeatFilter();
  for (let index = 0, made = 0; made < count; index++) {
    const draw = generateDraw(options, index);
    if (!filter.admits(draw.puzzle)) continue;
    made++;
    yield draw;
  }
}

/** `count` different puzzles, each made when it is asked for. `timeoutMs` and `maxNodes` apply to each. */
export function generateBatch(options: GenerateOptions, count: number): Generator<Generated> {
  planOf(options);
  if (!(count >= 0 && Math.floor(count) === count)) {
    throw new PuzzleError(`the count is ${quoted(count)}, but must be a whole number`);
  }
  return drawsWithoutRepeats({ ...options, seed: options.seed ?? freshSeed() }, count);
}

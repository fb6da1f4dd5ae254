// Requests that are allowed, but that the search is known not to meet.
import { listClues } from '../data/puzzle.ts';
import { failure, type GenerationError } from './errors.ts';
import { largestWithoutGivens, levelsEverFound } from './offers/levels.ts';
import { ceilingOf, type Plan, plannedKind } from './plan.ts';
import { withRulesOfTemplate } from './theme/read.ts';
import type { GenerateOptions } from './types.ts';

/** The hard part is to find a grid, and a solution or half of all clues may well bring one along. */
function bringsGrid({ solution, template }: GenerateOptions): boolean {
  return (
    solution !== undefined || (template !== undefined && listClues(template).length >= 2 * template.size)
  );
}

/** Whoever states `attempts` may try all the same, since the limits are measured and not proved. */
export function whyOutOfReach(stated: GenerateOptions, plan: Plan): GenerationError | undefined {
  if (stated.attempts !== undefined) return undefined;
  const options = { ...withRulesOfTemplate(stated), clues: plan.clues };
  const { level, givens, rules } = plan;
  const levels = level && levelsEverFound(options);
  if (level && levels?.length && !levels.includes(level))
    return failure('level-out-of-reach', { kind: plannedKind(plan), level, levels });
  if (givens !== 'none' || bringsGrid(options)) return undefined;
  const isEasy = ceilingOf(plan) === 'easy';
  const largest = largestWithoutGivens(options, isEasy ? 'easy' : 'harder');
  return rules.size > largest
    ? failure('givens-needed', { kind: plannedKind(plan), ...(isEasy && { level: 'easy' }), largest })
    : undefined;
}

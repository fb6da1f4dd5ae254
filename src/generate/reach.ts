// Requests that are allowed, but that the search is known not to meet.
import { failure, type GenerationError } from './errors.ts';
import { levelsEverFound } from './offers/levels.ts';
import { type Plan, plannedKind } from './plan.ts';
import { withRulesOfTemplate } from './theme/read.ts';
import type { GenerateOptions } from './types.ts';

/** Whoever states `attempts` may try all the same, since the limits are measured and not proved. */
export function whyOutOfReach(stated: GenerateOptions, plan: Plan): GenerationError | undefined {
  if (stated.attempts !== undefined) return undefined;
  const options = { ...withRulesOfTemplate(stated), clues: plan.clues };
  const { level } = plan;
  const levels = level && levelsEverFound(options);
  if (level && levels?.length && !levels.includes(level))
    return failure('level-out-of-reach', { kind: plannedKind(plan), level, levels });
  return undefined;
}

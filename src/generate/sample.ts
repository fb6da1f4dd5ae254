import type { Puzzle } from '../data/puzzle.ts';
import { Budget } from '../model/budget.ts';
import { rulesOf } from '../model/items.ts';
import { Random } from '../model/random.ts';
import { Drafter } from './full-draft.ts';
import { layOut } from './lay-out.ts';
import type { Plan } from './plan.ts';

/** A board without clues or givens that has the plan's rules, made up where need be: to measure, not to solve. */
export function sampleRulesOf(plan: Plan): Puzzle {
  const random = new Random('sample');
  const site = plan.makers.length > 0 ? layOut(plan, random, new Budget()) : undefined;
  return site ? rulesOf(new Drafter(plan, site.rules, random).withoutFreeGivens(site.solution)) : plan.rules;
}

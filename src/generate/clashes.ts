// Refuses at once the wishes that contradict each other.
import { LEVELS } from '../data/puzzle.ts';
import type { TechniqueId } from '../data/techniques.ts';
import { compile } from '../model/board.ts';
import { activeRules, RULES } from '../model/rules.ts';
import { suitsRules, type Technique } from '../model/techniques.ts';
import { generateError } from './errors.ts';
import { OFFERS, settingsOf } from './offers/offers.ts';
import { type Plan, plannedKind } from './plan.ts';

/** On a smaller board each of these patterns has a complement that is an easier technique. */
const SMALLEST_SIZES: Partial<Record<TechniqueId, number>> = {
  'naked-pair': 4,
  'hidden-pair': 5,
  'naked-triple': 6,
  'hidden-triple': 7,
  'naked-quad': 8,
  'hidden-quad': 9,
  'x-wing': 4,
  swordfish: 6,
  jellyfish: 8,
};

function refuseTechnique(technique: Technique, plan: Plan): void {
  const { rules, level, clues } = plan;
  const { id } = technique;
  if (!suitsRules(technique, plannedKind(plan).rules, clues !== 'none')) {
    throw generateError('technique-unsuited', { technique: id });
  }
  const least = compile(rules).parks > 1 ? 0 : (SMALLEST_SIZES[id] ?? 0);
  if (rules.size < least) throw generateError('technique-needs-room', { technique: id, least });
  if (level && LEVELS.indexOf(level) < LEVELS.indexOf(technique.level)) {
    throw generateError('technique-too-hard', { technique: id, least: technique.level, level });
  }
}

function refuseRules(plan: Plan): void {
  const { rules, makers, clues, givens, symmetry } = plan;
  const { size, rules: ids } = plannedKind(plan);
  const active = activeRules(rules);
  for (const { rule } of makers) {
    if (settingsOf(OFFERS[rule], size).length === 0) throw generateError('rule-needs-room', { rule, size });
  }
  // Marks that only narrow a cell cannot tell all heights apart.
  const hasMarkings = RULES.some(({ id, markings }) => markings?.conditions && ids.includes(id));
  if (clues === 'none' && givens === 'none' && !hasMarkings) throw generateError('nothing-to-go-on');
  for (const { id: rule, clues: kindOfClue, fillsFirstRow } of active) {
    if (kindOfClue && clues === 'none') throw generateError('clue-kind-without-clues', { rule });
    if (!fillsFirstRow) continue;
    if (makers.length > 0) throw generateError('rule-stands-alone', { rule, other: makers[0].rule });
    if (clues === 'none') throw generateError('lone-clue-needed', { rule });
    if (symmetry !== 'none') throw generateError('lone-clue-symmetry', { rule });
  }
}

export function refuseClashes(plan: Plan): void {
  const { size } = plan.rules;
  const level = plan.level ?? plan.techniques.at(-1)?.level ?? 'easy';
  if (size === 2 && level !== 'easy') throw generateError('always-easy', { size, level });
  refuseRules(plan);
  for (const technique of plan.techniques) refuseTechnique(technique, plan);
}

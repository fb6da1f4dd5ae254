// Reads `generate`'s options into a plan.
import { type Grid, LEVELS, type Puzzle, SIDES } from '../data/puzzle.ts';
import { searchError } from '../model/budget.ts';
import { RULES, type RuleId } from '../model/rules.ts';
import { isWithinOneEdit } from '../model/spelling.ts';
import { listTechniques, type Technique } from '../model/techniques.ts';
import { assertGrid, normalizePuzzle } from '../model/validate.ts';
import { verify } from '../model/verify.ts';
import { refuseClashes } from './clashes.ts';
import { generateError } from './errors.ts';
import type { Maker } from './maker.ts';
import { OFFERS, sizeIn } from './offers/offers.ts';
import { gridRulesOf, type Plan } from './plan.ts';
import { RULE_PARTS } from './rules.generated.ts';
import { assertPlaces, readTheme, withRulesOfTemplate } from './theme/read.ts';
import {
  CLUE_CHOICES,
  type GenerateOptions,
  GIVEN_CHOICES,
  MAX_GENERATED_SIZE,
  MIN_GENERATED_SIZE,
  OWN_OPTIONS,
  PATTERN_SYMMETRIES,
} from './types.ts';

const RULE_OPTIONS: readonly (keyof Puzzle)[] = [...RULES.flatMap(({ keys }) => keys), 'symbols'];
const OPTION_NAMES = [...OWN_OPTIONS, ...RULE_OPTIONS, 'timeoutMs', 'maxNodes'];

/** Also a rule's name in place of its key. */
const SYNONYMS: Record<string, string> = {
  difficulty: 'level',
  grid: 'solution',
  techniques: 'technique',
  values: 'clueValues',
  ...Object.fromEntries(RULES.map(({ id, keys }) => [id, keys[0]])),
};

function refuseMistakenOptions(options: object): void {
  for (const [option, value] of Object.entries(options)) {
    if (value === undefined || OPTION_NAMES.includes(option)) continue;
    if ((SIDES as string[]).includes(option)) throw generateError('clues-as-option', { option });
    const meant = OPTION_NAMES.find(
      (name) => name === SYNONYMS[option] || isWithinOneEdit(option.toLowerCase(), name.toLowerCase()),
    );
    if (meant) throw searchError('mistaken-option', { option, meant });
  }
}

function readChoice<T extends string>(
  option: string,
  found: T | undefined,
  choices: readonly T[],
): T | undefined {
  if (found === undefined || choices.includes(found)) return found;
  throw generateError('generate-choice', { option, found, choices });
}

function readSize(options: GenerateOptions): number {
  const size = sizeIn(options);
  if (size === undefined) throw generateError('generate-size-missing');
  if (Number.isInteger(size) && size >= MIN_GENERATED_SIZE && size <= MAX_GENERATED_SIZE) return size;
  throw generateError('generate-size-range', {
    found: size,
    least: MIN_GENERATED_SIZE,
    most: MAX_GENERATED_SIZE,
  });
}

function readRules(options: GenerateOptions): Pick<Plan, 'rules' | 'makers'> {
  const given: Record<string, unknown> = { size: readSize(options) };
  for (const key of RULE_OPTIONS) given[key] = options[key as keyof GenerateOptions];
  const makers: Plan['makers'] = [];
  for (const [rule, maker] of Object.entries(RULE_PARTS) as [RuleId, Maker][]) {
    const key = OFFERS[rule].option as string;
    if (given[key] === true) makers.push({ rule, ...maker });
    if (typeof given[key] === 'boolean') given[key] = undefined;
  }
  return { rules: normalizePuzzle(given), makers };
}

function readSolution(rules: Puzzle, solution: Grid | undefined): Grid | undefined {
  if (solution === undefined) return undefined;
  assertGrid(rules, solution, 'solution');
  const [violation] = verify(gridRulesOf(rules), solution).violations;
  if (violation) throw generateError('solution-unfinished', { violation });
  return solution;
}

function readTechniques(option: GenerateOptions['technique']): Technique[] {
  if (option === undefined) return [];
  const names: string[] = [option].flat();
  // Hints use this one to fill in a cell, but no explanation needs it.
  const usable = listTechniques().filter(({ id }) => id !== 'naked-single');
  const choices = usable.map(({ id }) => id);
  for (const name of names) readChoice<string>('technique', name, choices);
  return usable.filter(({ id }) => names.includes(id));
}

/** Small drafts are cheap, and their hard levels rare. So are those that have nothing but givens. */
function readAttempts(attempts: number | undefined, size: number, hasOnlyGivens: boolean): number {
  const effort = hasOnlyGivens ? 4_000_000 : 2_000_000;
  if (attempts === undefined) return Math.max(40, Math.min(4000, Math.floor(effort / size ** 4)));
  if (Number.isSafeInteger(attempts) && attempts > 0) return attempts;
  throw generateError('attempts-range', { found: attempts });
}

/** Throws `PuzzleError` for options that no puzzle can meet. */
export function planOf(stated: GenerateOptions): Plan {
  if (typeof stated !== 'object' || stated === null || Array.isArray(stated)) {
    throw generateError('generate-options', { found: stated });
  }
  refuseMistakenOptions(stated);
  assertPlaces(stated.places);
  const options = withRulesOfTemplate(stated);
  const { seed } = options;
  if (seed !== undefined && typeof seed !== 'string' && !Number.isFinite(seed)) {
    throw generateError('seed-type', { found: seed });
  }
  const { rules, makers } = readRules(options);
  const wishes = {
    rules,
    clues: readChoice('clues', options.clues, CLUE_CHOICES) ?? 'few',
    givens: readChoice('givens', options.givens, GIVEN_CHOICES) ?? 'few',
    symmetry: readChoice('symmetry', options.symmetry, PATTERN_SYMMETRIES) ?? 'none',
  };
  const plan: Plan = {
    ...wishes,
    ...readTheme(options, wishes),
    makers,
    level: readChoice('level', options.level, LEVELS),
    techniques: readTechniques(options.technique),
    solution: readSolution(rules, options.solution),
    attempts: readAttempts(options.attempts, rules.size, options.clues === 'none' && makers.length === 0),
  };
  refuseClashes(plan);
  return plan;
}

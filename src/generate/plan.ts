// Reads `generate`'s options, and refuses at once those that no puzzle can meet.
import { PuzzleError } from '../data/errors.ts';
import { type Grid, LEVELS, type Level, type Puzzle, SIDES } from '../data/puzzle.ts';
import type { TechniqueId } from '../data/techniques.ts';
import { listInWords, quoted } from '../language/en/names.ts';
import { isWithinOneEdit } from '../model/spelling.ts';
import {
  isTechniqueId,
  listTechniques,
  suitsVariant,
  type Technique,
  techniqueOf,
} from '../model/techniques.ts';
import { assertGrid, normalizePuzzle } from '../model/validate.ts';
import { verify } from '../model/verify.ts';
import {
  CLUE_CHOICES,
  type GenerateOptions,
  GIVEN_CHOICES,
  MAX_GENERATED_SIZE,
  MIN_GENERATED_SIZE,
  PATTERN_SYMMETRIES,
} from './types.ts';

export interface Plan extends Required<Pick<GenerateOptions, 'clues' | 'givens' | 'symmetry' | 'attempts'>> {
  /** The empty board. */
  rules: Puzzle;
  level?: Level;
  technique?: Technique;
  solution?: Grid;
}

const OPTION_NAMES: readonly (keyof GenerateOptions)[] = [
  'size',
  'level',
  'seed',
  'clues',
  'givens',
  'symmetry',
  'technique',
  'solution',
  'attempts',
  'parks',
  'diagonals',
  'box',
  'sums',
  'singleLine',
  'symbols',
  'timeoutMs',
  'maxNodes',
];

function refuseMistakenOptions(options: object): void {
  for (const [key, value] of Object.entries(options)) {
    if (value === undefined || (OPTION_NAMES as string[]).includes(key)) continue;
    if ((SIDES as string[]).includes(key)) {
      throw new PuzzleError(`unknown option "${key}": clues are derived, from "solution" if it is given`);
    }
    const synonym = { difficulty: 'level', grid: 'solution', boxes: 'box' }[key];
    const meant = OPTION_NAMES.find(
      (name) => name === synonym || isWithinOneEdit(key.toLowerCase(), name.toLowerCase()),
    );
    if (meant) throw new PuzzleError(`unknown option ${quoted(key)}: did you mean "${meant}"?`);
  }
}

function readChoice<T extends string>(
  name: string,
  value: T | undefined,
  choices: readonly T[],
): T | undefined {
  if (value === undefined || choices.includes(value)) return value;
  throw new PuzzleError(`${name} is ${quoted(value)}, but must be ${listInWords(choices, 'or')}`);
}

function readRules({
  parks,
  diagonals,
  box,
  sums,
  singleLine,
  symbols,
  ...options
}: GenerateOptions): Puzzle {
  const size = options.size ?? options.solution?.length ?? (Array.isArray(box) ? box[0] * box[1] : undefined);
  if (size === undefined) throw new PuzzleError('a size is needed to generate a puzzle');
  if (!Number.isInteger(size) || size < MIN_GENERATED_SIZE || size > MAX_GENERATED_SIZE) {
    throw new PuzzleError(
      `size is ${quoted(size)}, but generated puzzles have sizes ${MIN_GENERATED_SIZE} to ${MAX_GENERATED_SIZE}`,
    );
  }
  return normalizePuzzle({ size, parks, diagonals, box, sums, singleLine, symbols });
}

function readSolution(rules: Puzzle, solution: Grid | undefined): Grid | undefined {
  if (solution === undefined) return undefined;
  assertGrid(rules, solution, 'solution');
  const [violation] = verify({ ...rules, singleLine: false }, solution).violations;
  if (violation) throw new PuzzleError(`the solution is not a finished grid: ${violation.message}`);
  return solution;
}

function readTechnique(name: string | undefined): Technique | undefined {
  if (name === undefined) return undefined;
  // Hints use this one to fill in a cell, but no explanation needs it.
  const usable = listTechniques().flatMap(({ id }) => (id === 'naked-single' ? [] : [id as string]));
  if (usable.includes(name) && isTechniqueId(name)) return techniqueOf(name);
  throw new PuzzleError(`technique is ${quoted(name)}, but must be ${listInWords(usable, 'or')}`);
}

/** Small drafts are cheap, and their hard levels rare. */
function readAttempts(attempts: number | undefined, size: number): number {
  if (attempts === undefined) return Math.max(40, Math.min(4000, Math.floor(2_000_000 / size ** 4)));
  if (Number.isSafeInteger(attempts) && attempts > 0) return attempts;
  throw new PuzzleError(`attempts is ${quoted(attempts)}, but must be a whole number from 1 up`);
}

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

function findTechniqueClash(technique: Technique, { rules, level, clues }: Plan): string | undefined {
  const { id } = technique;
  if (!suitsVariant(technique, rules, clues !== 'none')) {
    return `the technique ${id} never occurs in this kind of puzzle`;
  }
  const smallest = (rules.parks ?? 0) > 1 ? 0 : (SMALLEST_SIZES[id] ?? 0);
  if (rules.size < smallest) return `the technique ${id} is never needed below ${smallest}×${smallest}`;
  if (level && LEVELS.indexOf(level) < LEVELS.indexOf(technique.level)) {
    return `a puzzle that needs ${id} is at least ${technique.level}, so it cannot be ${level}`;
  }
  return undefined;
}

function findClash(plan: Plan): string | undefined {
  const { rules, level, clues, givens, symmetry, technique } = plan;
  const wanted = level ?? technique?.level ?? 'easy';
  if (rules.size === 2 && wanted !== 'easy') return `a 2×2 is always easy, so it cannot be ${wanted}`;
  if (clues === 'none' && givens === 'none')
    return 'a puzzle needs clues or givens, so both cannot be "none"';
  if (clues === 'none' && rules.sums) return 'sums are a kind of clue, so clues cannot be "none"';
  if (rules.singleLine && clues === 'none') return 'a single line has one clue, so clues cannot be "none"';
  if (rules.singleLine && symmetry !== 'none') return 'a single line has one clue, so it has no symmetry';
  return technique && findTechniqueClash(technique, plan);
}

export function planOf(options: GenerateOptions): Plan {
  if (typeof options !== 'object' || options === null || Array.isArray(options)) {
    throw new PuzzleError(`the options are an object such as { size: 6 }, not ${quoted(options)}`);
  }
  refuseMistakenOptions(options);
  const { seed } = options;
  if (seed !== undefined && typeof seed !== 'string' && !Number.isFinite(seed)) {
    throw new PuzzleError(`seed is ${quoted(seed)}, but must be a number or text`);
  }
  const rules = readRules(options);
  const plan: Plan = {
    rules,
    level: readChoice('level', options.level, LEVELS),
    clues: readChoice('clues', options.clues, CLUE_CHOICES) ?? 'few',
    givens: readChoice('givens', options.givens, GIVEN_CHOICES) ?? 'few',
    symmetry: readChoice('symmetry', options.symmetry, PATTERN_SYMMETRIES) ?? 'none',
    technique: readTechnique(options.technique),
    solution: readSolution(rules, options.solution),
    attempts: readAttempts(options.attempts, rules.size),
  };
  const clash = findClash(plan);
  if (clash) throw new PuzzleError(clash);
  return plan;
}

/** The hardest level that a draft may have. Above 7×7, squares that need no givens are mostly hard. */
export function ceilingOf({ level, technique, givens, rules }: Plan): Level {
  return level ?? technique?.level ?? (givens === 'none' && rules.size > 7 ? 'hard' : 'medium');
}

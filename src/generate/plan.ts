// What the generator is to make.
import type { Grid, Level, Puzzle } from '../data/puzzle.ts';
import type { Kind } from '../language/facts/kind.ts';
import { RULES, type RuleId, rowsToFill } from '../model/rules.ts';
import type { Technique } from '../model/techniques.ts';
import type { Maker } from './maker.ts';
import type { GenerateOptions } from './types.ts';

export interface Plan extends Required<Pick<GenerateOptions, 'clues' | 'givens' | 'symmetry' | 'attempts'>> {
  /** The empty board, with the rules that were given in full. */
  rules: Puzzle;
  /** For the others. */
  makers: (Maker & { rule: RuleId })[];
  level?: Level;
  /** Easiest first. */
  techniques: Technique[];
  solution?: Grid;
}

/** The kind of the puzzles that a plan gives. */
export function plannedKind({ rules, makers, clues }: Plan): Kind {
  const ids = RULES.filter((rule) => rule.isOn(rules) || makers.some((maker) => maker.rule === rule.id));
  return { size: rules.size, rules: ids.map(({ id }) => id), isClued: clues !== 'none' };
}

/** The rules of a whole grid. Where only a part is to be filled, that is cut from a plain square. */
export function gridRulesOf(rules: Puzzle): Puzzle {
  return rowsToFill(rules) < rules.size ? { size: rules.size, symbols: rules.symbols } : rules;
}

/** The hardest level that a draft may have. Above 7×7, squares that need no givens are mostly hard. */
export function ceilingOf({ level, techniques, givens, clues, rules }: Plan): Level {
  const hasOnlyClues = givens === 'none' && clues !== 'none';
  return level ?? techniques.at(-1)?.level ?? (hasOnlyClues && rules.size > 7 ? 'hard' : 'medium');
}

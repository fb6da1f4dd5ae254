// What the generator is to make.
import { type Grid, LEVELS, type Level, type Puzzle } from '../data/puzzle.ts';
import type { Kind } from '../language/facts/kind.ts';
import { type Board, compile } from '../model/board.ts';
import { RULES, type RuleId, rowsToFill } from '../model/rules.ts';
import type { Technique } from '../model/techniques.ts';
import type { Maker } from './maker.ts';
import { themedBoard } from './theme/board.ts';
import type { Theme } from './theme/theme.ts';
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
  theme?: Theme;
  /** For a plan without a level, once no grid was found for the usual ceiling. */
  raisedCeiling?: Level;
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

/** The board whose solutions are the grids that a draft with these rules may have. */
export function gridBoardOf({ theme }: Plan, rules: Puzzle): Board {
  return theme ? themedBoard(rules, theme) : compile(gridRulesOf(rules));
}

/** Whether givens can be added at will, so that any grid makes a puzzle. */
export function hasFreeGivens({ givens, theme }: Plan): boolean {
  return givens !== 'none' && !theme?.isClosed;
}

/** The hardest level that a draft may have. Above 7×7, squares that need no givens are mostly hard. */
export function ceilingOf({ level, techniques, givens, clues, rules, raisedCeiling }: Plan): Level {
  const hasOnlyClues = givens === 'none' && clues !== 'none';
  return (
    level ?? techniques.at(-1)?.level ?? raisedCeiling ?? (hasOnlyClues && rules.size > 7 ? 'hard' : 'medium')
  );
}

/** Whoever names no level would rather have a harder puzzle than none. */
export function withRaisedCeiling(plan: Plan): Plan {
  return { ...plan, raisedCeiling: LEVELS[LEVELS.indexOf(ceilingOf(plan)) + 1] ?? 'extreme' };
}

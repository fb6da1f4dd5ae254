// Which rules a puzzle has, and what follows from them directly.
import { type ClueKind, hasClues, type Puzzle, type Side, tallestHeight } from '../data/puzzle.ts';
import { type ClueReader, COUNTING } from './automaton.ts';
import type { Rule } from './rule.ts';
import { RULE_PARTS } from './rules.generated.ts';

/** The name of a rule's folder. It is stable, so stored data may hold it. */
export type RuleId = keyof typeof RULE_PARTS;

export interface ListedRule extends Rule {
  id: RuleId;
}

/** In the order of the list, which is also that of their keys in a normalized puzzle. */
export const RULES: readonly ListedRule[] = Object.entries<Rule>(RULE_PARTS).map(([id, rule]) => ({
  id: id as RuleId,
  ...rule,
}));

export const CLUE_KINDS: readonly ClueKind[] = ['count', ...RULES.flatMap(({ clues }) => clues?.kind ?? [])];

/** Whether its key holds marks or a map of the cells, and not a switch, a count or a shape. */
export function marksCells({ markings, isMap }: Rule): boolean {
  return Boolean(markings ?? isMap);
}

export function activeRules(puzzle: Puzzle): ListedRule[] {
  return RULES.filter((rule) => rule.isOn(puzzle));
}

export function ruleIdsOf(puzzle: Puzzle): RuleId[] {
  return activeRules(puzzle).map(({ id }) => id);
}

/** Here and below, a caller that has the active rules can spare the search for them. */
export function clueReaderOf(puzzle: Puzzle, rules: readonly Rule[] = activeRules(puzzle)): ClueReader {
  return rules.find(({ clues }) => clues)?.clues?.reader ?? COUNTING;
}

export function largestClue(puzzle: Puzzle, rules: readonly Rule[] = activeRules(puzzle)): number {
  return clueReaderOf(puzzle, rules).largest(tallestHeight(puzzle));
}

/** The rows to complete, from the top. The others only hold givens. */
export function rowsToFill(puzzle: Puzzle, rules: readonly Rule[] = activeRules(puzzle)): number {
  return rules.some(({ fillsFirstRow }) => fillsFirstRow) ? 1 : puzzle.size;
}

export function mayHaveClueAt(puzzle: Puzzle, side: Side, index: number): boolean {
  return (side === 'left' && index === 0) || !activeRules(puzzle).some(({ fillsFirstRow }) => fillsFirstRow);
}

/** False for a Sudoku and its like, where a clue would change the kind of puzzle. */
export function usesClues(puzzle: Puzzle): boolean {
  return hasClues(puzzle) || !activeRules(puzzle).some(({ needsNoClues }) => needsNoClues);
}

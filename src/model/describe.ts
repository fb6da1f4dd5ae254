// A puzzle's kind and rules, for people.
import type { Puzzle } from '../data/puzzle.ts';
import { genreName, type Kind, kindName } from '../language/en/rule-names.ts';
import { type Ruled, rulesInBrief, rulesInFull } from '../language/en/rules-in-words.ts';
import { ruleIdsOf, usesClues } from './rules.ts';

const ruled = (puzzle: Puzzle): Ruled => ({ puzzle, rules: ruleIdsOf(puzzle) });

/** Free of any wording, so it may be stored. */
export function kindOf(puzzle: Puzzle): Kind {
  return { size: puzzle.size, rules: ruleIdsOf(puzzle), isClued: usesClues(puzzle) };
}

/** "6×6", "6×6 parks, sums", "9×9 Killer Sudoku". */
export function describeKind(puzzle: Puzzle): string {
  return kindName(kindOf(puzzle));
}

/** The genre that the rules which all these puzzles share make: "Skyscrapers", "Sudoku". */
export function describeGenre(puzzles: readonly Puzzle[]): string {
  const kinds = puzzles.map(kindOf);
  const rules = kinds[0]?.rules.filter((rule) => kinds.every((kind) => kind.rules.includes(rule))) ?? [];
  return genreName({ rules, isClued: kinds.length === 0 || kinds.some(({ isClued }) => isClued) });
}

/** The rules that a sheet of puzzles needs, a string to a paragraph. */
export function describeRules(puzzles: readonly Puzzle[]): string[] {
  return rulesInFull(puzzles.map(ruled));
}

export function describeRulesBriefly(puzzle: Puzzle): string {
  return rulesInBrief(ruled(puzzle));
}

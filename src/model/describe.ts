// A puzzle's kind and rules, for people.
import { hasClues, type Puzzle, tallestHeight } from '../data/puzzle.ts';
import { describingWords } from '../language/areas/describing.ts';
import type { Kind, Values } from '../language/facts/kind.ts';
import type { LanguageOptions } from '../language/languages.ts';
import type { RuleProse } from '../language/rule-prose.ts';
import { ruleIdsOf, usesClues } from './rules.ts';
import { assertPuzzle } from './validate.ts';

type Prose = RuleProse<unknown, unknown>;

export function ruleProse(rule: string, lang?: string): Prose {
  const prose: Record<string, Prose> = describingWords.in(lang).rules;
  return prose[rule];
}

/** Free of any wording, so it may be stored. */
export function kindOf(puzzle: Puzzle): Kind {
  return { size: puzzle.size, rules: ruleIdsOf(puzzle), isClued: usesClues(puzzle) };
}

/** "6×6", "6×6 parks, sums", "9×9 Killer Sudoku". */
export function describeKind(puzzle: Puzzle, lang?: string): string {
  return describingWords.in(lang).kind(kindOf(puzzle));
}

function sharedRules(puzzles: readonly Puzzle[]): string[] {
  const [first = [], ...others] = puzzles.map(ruleIdsOf);
  return first.filter((rule) => others.every((rules) => rules.includes(rule)));
}

/** The genre that the rules which all these puzzles share make: "Skyscrapers", "Sudoku". */
export function describeGenre(puzzles: readonly Puzzle[], lang?: string): string {
  const isClued = puzzles.length === 0 || puzzles.some(usesClues);
  return describingWords.in(lang).genre({ rules: sharedRules(puzzles), isClued });
}

function valuesOf(puzzles: readonly Puzzle[]): Values {
  const withSymbols = puzzles.filter(({ symbols }) => symbols).length;
  const tallest = new Set(puzzles.map(tallestHeight));
  return {
    areHeights: puzzles.some(hasClues),
    symbols: withSymbols === puzzles.length ? 'all' : withSymbols > 0 ? 'some' : 'none',
    tallest: withSymbols === 0 && tallest.size === 1 ? [...tallest][0] : undefined,
  };
}

/** What the puzzles share, in the opening sentences, and each rule that those leave to be told. */
function rulesOf(
  puzzles: readonly Puzzle[],
  length: 'inFull' | 'inBrief',
  lang?: string,
): { opening: string[]; further: { rule: string; text: string }[] } {
  const { [length]: words, clueProse } = describingWords.in(lang);
  const clued = puzzles.filter(hasClues);
  const [shared, sharedByClued] = [sharedRules(puzzles), sharedRules(clued)];
  const prose = shared.map((rule) => ruleProse(rule, lang));
  const each = words.each(valuesOf(puzzles));
  const houses = prose.flatMap(({ house }) => house?.every ?? []);
  const opening = [
    prose.find(({ filling }) => filling)?.filling?.(each) ?? words.filling(houses, each),
    ...(clued.length > 0 ? [words.clues(clueProse(sharedByClued).tells)] : []),
  ];
  const further = [...new Set(puzzles.flatMap(ruleIdsOf))].flatMap((rule) => {
    const { house, filling, clue, inFull, summary } = ruleProse(rule, lang);
    const users = (clue ? clued : puzzles).filter((puzzle) => ruleIdsOf(puzzle).includes(rule));
    const isTold = clue ? sharedByClued.includes(rule) : (house ?? filling) && shared.includes(rule);
    return users.length === 0 || isTold ? [] : { rule, text: inFull?.(users) ?? summary };
  });
  return { opening, further };
}

/** The rules that a sheet of puzzles needs, a string to a paragraph: what all share, then each further rule. */
export function describeRules(puzzles: readonly Puzzle[], lang?: string): string[] {
  const { space, inFull, ruleTitle } = describingWords.in(lang);
  const { opening, further } = rulesOf(puzzles, 'inFull', lang);
  return [opening.join(space), ...further.map(({ rule, text }) => inFull.further(ruleTitle(rule), text))];
}

/** For a small screen. */
export function describeRulesBriefly(puzzle: Puzzle, lang?: string): string {
  const { opening, further } = rulesOf([puzzle], 'inBrief', lang);
  return [...opening, ...further.map(({ text }) => text)].join(describingWords.in(lang).space);
}

export interface PuzzleDescription {
  /** Such as "9×9 Killer Sudoku". */
  kind: string;
  /** A string to a paragraph. */
  rules: string[];
}

/** What a puzzle is called, and the rules that a solver needs. */
export function describePuzzle(puzzle: Puzzle, options?: LanguageOptions): PuzzleDescription {
  assertPuzzle(puzzle);
  return { kind: describeKind(puzzle, options?.lang), rules: describeRules([puzzle], options?.lang) };
}

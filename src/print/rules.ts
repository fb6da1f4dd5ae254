// The print parts of the rules.
import type { Puzzle } from '../data/puzzle.ts';
import { paperWords } from '../language/areas/paper.ts';
import { ruleProse } from '../model/describe.ts';
import { RULES, type RuleId, ruleIdsOf } from '../model/rules.ts';
import type { PrintPart } from './rule-part.ts';
import { RULE_PARTS } from './rules.generated.ts';

const PARTS: Partial<Record<RuleId, PrintPart>> = RULE_PARTS;

export function printPartOf(rule: RuleId): PrintPart {
  return PARTS[rule] ?? {};
}

function wordKeyOf(rule: RuleId): string {
  return printPartOf(rule).wordKey ?? rule;
}

function isNamed(rule: RuleId): boolean {
  return !printPartOf(rule).isEvident;
}

/** The names that captions use, by the keys that replace them. */
export function ruleWords(lang?: string): Record<string, string> {
  return Object.fromEntries(
    RULES.filter(({ id }) => isNamed(id)).map(({ id }) => [wordKeyOf(id), ruleProse(id, lang).name]),
  );
}

/** "parks: 2", "sums". */
export function ruleTags(puzzle: Puzzle, words: Readonly<Record<string, string>>, lang: string): string[] {
  return ruleIdsOf(puzzle)
    .filter(isNamed)
    .map((rule) => {
      const [word, amount] = [words[wordKeyOf(rule)], printPartOf(rule).amount?.(puzzle)];
      return amount === undefined ? word : paperWords.in(lang).ruleAmount(word, amount);
    });
}

// What the page offers of each rule, gathered from its offer, its model part and its web part.

import type { Kind } from '../../../generate/offers/offer.ts';
import { kindWords, listKinds, OFFERS, settingsOf } from '../../../generate/offers/offers.ts';
import { solverWords } from '../../../language/areas/app/solver.ts';
import { describingWords } from '../../../language/areas/describing.ts';
import type { RuleWebWords } from '../../../language/rule-web-words.ts';
import { RULES } from '../../../model/rules.ts';
import { language, local } from '../../language.ts';
import { RULE_PARTS } from '../../rules.generated.ts';
import type { DrawingTool, Setting, WebPart } from './part.ts';

export interface Combination {
  /** The names of those that are on, in the order of `RULE_NAMES`. */
  rules: string[];
  hasFrame: boolean;
}

/** A variant with a name of its own. */
interface Preset extends Combination {
  id: string;
  kind: Kind;
}

export type RuleTool = DrawingTool & Required<Pick<DrawingTool, 'markings'>> & { rule: string };

const PARTS: Partial<Record<string, WebPart>> = RULE_PARTS;

export const RULE_NAMES: string[] = RULES.map(({ id }) => id);

export function inOrder(rules: readonly unknown[]): string[] {
  return RULE_NAMES.filter((rule) => rules.includes(rule));
}

export function labelOf(rule: string): string {
  return local(describingWords).ruleTitle(rule);
}

export function ruleWordsOf(rule: string): RuleWebWords {
  const words: Partial<Record<string, RuleWebWords>> = local(solverWords).rules;
  return words[rule] ?? {};
}

export function pickerLabelOf(rule: string): string | undefined {
  return ruleWordsOf(rule).picker;
}

export function excludes(one: string, other: string): boolean {
  const offers = [OFFERS[one], OFFERS[other]];
  return offers.some(({ standsAlone }) => standsAlone) || offers.every(({ clueKind }) => clueKind);
}

export function toolOf(rule: string): RuleTool | undefined {
  const tool = PARTS[rule]?.tool;
  const markings = tool?.markings ?? RULES.find(({ id }) => id === rule)?.markings;
  return tool && markings && { ...tool, markings, rule };
}

export function toolsOf({ rules }: Combination): RuleTool[] {
  return rules.flatMap((rule) => toolOf(rule) ?? []);
}

/** A rule that is drawn has one setting with no keys, as those come from its pieces. */
export function allSettings(rule: string, size: number): Setting[] {
  const { picker, tool } = PARTS[rule] ?? {};
  const fields = tool ? {} : (settingsOf(OFFERS[rule], size)[0] as Setting['fields']);
  return picker?.(size) ?? [{ name: '', fields }];
}

function combinationIn(kind: Kind): Combination {
  const base = listKinds().find(({ name }) => name === kind.base);
  const { rules = [], hasFrame = true } = base ? combinationIn(base) : {};
  const own = RULE_NAMES.filter((rule) => OFFERS[rule].kinds.includes(kind));
  return { rules: inOrder([...rules, ...own]), hasFrame: hasFrame && kind.clues !== 'none' };
}

/** The plain one first, and those without a frame last. */
export const PRESETS: readonly Preset[] = listKinds()
  .map((kind) => ({ id: kind.name, kind, ...combinationIn(kind) }))
  .sort((a, b) => Number(b.hasFrame) - Number(a.hasFrame));

export const COMBINED = 'combined';

export function presetLabel({ kind }: Preset): string {
  return kindWords(kind, language.value).title;
}

export function listVariants(): [id: string, label: string][] {
  return [
    ...PRESETS.map((preset): [string, string] => [preset.id, presetLabel(preset)]),
    [COMBINED, local(solverWords).setup.combined],
  ];
}

export function presetLike({ rules, hasFrame }: Combination): Preset | undefined {
  return PRESETS.find((preset) => preset.hasFrame === hasFrame && String(preset.rules) === String(rules));
}

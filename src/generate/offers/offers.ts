// What can be asked of the generator, for choosers and flags. This folder loads no solver and no generator.

import { describingWords } from '../../language/areas/describing.ts';
import type { KindWords } from '../../language/rule-prose.ts';
import { ruleProse } from '../../model/describe.ts';
import { type GenerateOptions, MAX_GENERATED_SIZE, MIN_GENERATED_SIZE, type RuleOptions } from '../types.ts';
import type { Kind, Offer, OfferPart } from './offer.ts';
import { RULE_PARTS } from './rules.generated.ts';

export function kindWords({ name }: Pick<Kind, 'name'>, lang?: string): KindWords {
  const { plain, ruleTitle } = describingWords.in(lang);
  const offer = Object.values(OFFERS).find(({ kinds }) => kinds.some((kind) => kind.name === name));
  if (!offer) return plain;
  const { kinds, summary } = ruleProse(offer.rule, lang);
  return kinds?.[name] ?? { title: ruleTitle(offer.rule), summary };
}

/** Names the control of a rule's option. */
export function offerLabel({ rule }: Pick<Offer, 'rule'>, lang?: string): string {
  return ruleProse(rule, lang).label ?? describingWords.in(lang).ruleTitle(rule);
}

/** Each rule's offer, by the rule's name. */
export const OFFERS: Readonly<Record<string, Offer>> = Object.fromEntries(
  Object.entries<OfferPart>(RULE_PARTS).map(([rule, part]) => [
    rule,
    { rule, help: ruleProse(rule).summary, ...part },
  ]),
);

export const PLAIN_KIND: Kind = {
  name: 'plain',
  levels: { easy: 2, medium: 4, hard: 4, expert: 4, extreme: 5 },
  rare: { extreme: 4 },
};

/** The ways to turn a rule on at this size, the usual one first. There are none if no such board can have it. */
export function settingsOf({ option, clueKind, values }: Offer, size: number): RuleOptions[] {
  if (!option) return [{ clueKind }];
  return (values?.(size) ?? [true]).map((value) => ({ [option]: value }));
}

/** The rules that these options turn on. */
export function offersIn(options: RuleOptions): Offer[] {
  return Object.values(OFFERS).filter(
    ({ option, clueKind }) => (option && options[option]) || (clueKind && options.clueKind === clueKind),
  );
}

export function listKinds(): Kind[] {
  return [PLAIN_KIND, ...Object.values(OFFERS).flatMap(({ kinds }) => kinds)];
}

/** What to give `generate` for a kind, or undefined if there is no such kind or it has no board of this size. */
export function optionsOfKind(name: string, size: number): GenerateOptions | undefined {
  const kind = listKinds().find((other) => other.name === name);
  if (!kind || size < (kind.levels.easy ?? MIN_GENERATED_SIZE) || size > MAX_GENERATED_SIZE) return undefined;
  const offer = Object.values(OFFERS).find(({ kinds }) => kinds.includes(kind));
  const [setting] = offer ? settingsOf(offer, size) : [{}];
  const base = kind.base ? optionsOfKind(kind.base, size) : { size };
  return setting && base && { ...base, ...setting, ...(kind.clues && { clues: kind.clues }) };
}

/** The size that the options state or imply, unchecked. */
export function sizeIn(options: GenerateOptions): number | undefined {
  const implied = offersIn(options).map(({ option, sizeOf }) => option && sizeOf?.(options[option]));
  const { size, template, solution, places } = options;
  const lengths = Object.values(places ?? {}).map((flags) => flags?.length);
  return [size, template?.size, solution?.length, ...implied, ...lengths].find((each) => each !== undefined);
}

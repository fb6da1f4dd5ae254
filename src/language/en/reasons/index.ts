// Every kind of reason, and the way from its facts to its words.

import type { Setting, Struck } from '../../../data/facts.ts';
import type { FactsOfAny, Merged } from '../../merged.ts';
import { fillings, groups, refutations } from './cases.ts';
import * as classicClues from './classic-clues.ts';
import { proofOutline } from './contradictions.ts';
import { fish } from './fish.ts';
import * as cellGroups from './groups.ts';
import { colouring, linkChain, twoLinks, wWing } from './links.ts';
import * as markings from './markings.ts';
import { alsXz, bugPlusOne, finnedFish, uniqueRectangle } from './patterns.ts';

import { Phrases } from './phrases.ts';
import { RULE_PARTS } from './rules.generated.ts';
import * as singles from './singles.ts';
import * as visibility from './visibility.ts';
import type { Reasons, RuleReasons, Wording } from './wording.ts';

/** One line for each file of sentences. */
const COMMON_REASONS = {
  ...singles,
  ...classicClues,
  ...visibility,
  ...cellGroups,
  ...markings,
  fillings,
  groups,
  refutations,
  proofOutline,
  fish,
  ...{ twoLinks, wWing, colouring, linkChain },
  ...{ finnedFish, alsXz, uniqueRectangle, bugPlusOne },
} satisfies Reasons;

type Parts = typeof RULE_PARTS;
type AllReasons = typeof COMMON_REASONS &
  Merged<{ [Rule in keyof Parts]: Parts[Rule] extends { reasons: infer Own } ? Own : object }>;

const parts: Record<string, RuleReasons> = RULE_PARTS;
const REASONS: Reasons = Object.assign(
  {},
  COMMON_REASONS,
  ...Object.values(parts).map(({ reasons }) => reasons),
);

/** Why some candidates go: a kind, and the facts that its sentences need. */
export type Reason = FactsOfAny<AllReasons>;

export function phrasesFor(setting: Setting): Phrases {
  return new Phrases(setting, setting.clueRule ? parts[setting.clueRule]?.clues : undefined);
}

export function wordingOf(reason: Reason, say: Phrases, struck: Struck[]): Wording {
  return REASONS[reason.kind](reason as never, say, struck);
}

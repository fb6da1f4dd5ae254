import type { FLAWS as ENGLISH } from '../../en/flaws/index.ts';
import { merged } from '../../merged.ts';
import type { Clause } from '../reasons/clauses.ts';
import type { Phrases } from '../reasons/phrases.ts';
import { RULE_PARTS } from '../rules/flaws.generated.ts';
import * as common from './common.ts';

type Flaws = typeof ENGLISH;

export const FLAWS: {
  [Kind in keyof Flaws]: (facts: Parameters<Flaws[Kind]>[0], say: Phrases, viewer: string) => Clause;
} = { ...common, ...merged(RULE_PARTS) };

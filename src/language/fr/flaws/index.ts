import type { Flaw } from '../../facts/flaws.ts';
import { merged } from '../../merged.ts';
import type { Phrases } from '../reasons/phrases.ts';
import { RULE_PARTS } from '../rules/flaws.generated.ts';
import * as common from './common.ts';

export const FLAWS: {
  [Each in Flaw as Each['kind']]: (facts: Each, say: Phrases, viewer: string) => string;
} = { ...common, ...merged(RULE_PARTS) };

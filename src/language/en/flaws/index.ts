import type { Clue } from '../../../data/puzzle.ts';
import { type FactsOfAny, merged } from '../../merged.ts';
import type { Phrases } from '../reasons/phrases.ts';
import * as common from './common.ts';
import { RULE_PARTS } from './rules.generated.ts';

const FLAWS = { ...common, ...merged(RULE_PARTS) };

/** `clue` is the one that it breaks, if any. */
export type Flaw = FactsOfAny<typeof FLAWS> & { clue?: Clue };

export function flawInWords(flaw: Flaw, say: Phrases, viewer: string): string {
  return FLAWS[flaw.kind](flaw as never, say, viewer);
}

import type { FLAWS as English } from '../../en/flaws/index.ts';
import { merged } from '../../merged.ts';
import type { Phrases } from '../reasons/phrases.ts';
import { RULE_PARTS } from '../rules/flaws.generated.ts';
import { emptyCell, noPlace, unmetClue, wrongTotal } from './common.ts';

export const FLAWS: {
  [Kind in keyof typeof English]: (
    facts: Parameters<(typeof English)[Kind]>[0],
    say: Phrases,
    viewer: string,
  ) => string;
} = { emptyCell, noPlace, wrongTotal, unmetClue, ...merged(RULE_PARTS) };

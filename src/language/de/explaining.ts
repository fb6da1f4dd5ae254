// Hints, explanations and walkthroughs.
import type { ExplainingWords } from '../shapes.ts';
import { fillings, groups, refutations } from './reasons/cases.ts';
import * as classicClues from './reasons/classic-clues.ts';
import { impasseInFull, impasseInShort, proofOutline } from './reasons/contradictions.ts';
import { ENDINGS } from './reasons/endings.ts';
import { fish } from './reasons/fish.ts';
import * as cellGroups from './reasons/groups.ts';
import { LAYOUT } from './reasons/layout.ts';
import { colouring, linkChain, twoLinks, wWing } from './reasons/links.ts';
import * as markings from './reasons/markings.ts';
import * as moves from './reasons/moves.ts';
import { alsXz, bugPlusOne, finnedFish, uniqueRectangle } from './reasons/patterns.ts';
import { Phrases } from './reasons/phrases.ts';
import * as singles from './reasons/singles.ts';
import * as steps from './reasons/steps.ts';
import { singlesInWords } from './reasons/sweeps.ts';
import * as visibility from './reasons/visibility.ts';
import { RULE_PARTS } from './rules/reasons.generated.ts';

export default {
  Phrases,
  reasons: {
    ...singles,
    ...classicClues,
    ...visibility,
    ...cellGroups,
    ...markings,
    ...{ fillings, groups, refutations, proofOutline, fish },
    ...{ twoLinks, wWing, colouring, linkChain },
    ...{ finnedFish, alsXz, uniqueRectangle, bugPlusOne },
  },
  rules: RULE_PARTS,
  sentences: { ...steps, ...moves, singlesInWords, impasseInFull, impasseInShort },
  endings: ENDINGS,
  layout: LAYOUT,
} satisfies ExplainingWords<Phrases>;

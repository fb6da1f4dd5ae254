import type { ExplainPart } from '../../explain/core/part.ts';
import { quickFlawFinder } from '../../explain/techniques/quick-flaws.ts';
import wrongFactors from './explain/flaws.ts';

export default {
  finders: [
    quickFlawFinder('product-front', wrongFactors, (at) => at === 0),
    quickFlawFinder('product-factors', wrongFactors, (at) => at > 0),
  ],
} satisfies ExplainPart;

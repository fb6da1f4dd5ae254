import type { ExplainPart } from '../../explain/core/part.ts';
import { quickFlawFinder } from '../../explain/techniques/quick-flaws.ts';
import notHiddenFirst from './explain/flaws.ts';

export default {
  finders: [
    quickFlawFinder('first-hidden-front', notHiddenFirst, (at) => at < 2),
    quickFlawFinder('first-hidden-rise', notHiddenFirst, (at) => at >= 2),
  ],
} satisfies ExplainPart;

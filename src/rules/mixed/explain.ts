import type { ExplainPart } from '../../explain/core/part.ts';
import { quickFlawFinder } from '../../explain/techniques/quick-flaws.ts';
import neitherReading from './explain/flaws.ts';

export default {
  finders: [
    quickFlawFinder('mixed-front', neitherReading, (at) => at === 0),
    quickFlawFinder('mixed-count', neitherReading, (at) => at > 0),
  ],
} satisfies ExplainPart;

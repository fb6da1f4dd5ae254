import type { ExplainPart } from '../../explain/core/part.ts';
import { cageClaiming, cageClash, cagePointing } from './explain/beside.ts';
import { fortyFives } from './explain/forty-five.ts';
import { cageCombinations, cageExclusion, cageNarrowings } from './explain/within.ts';

export default {
  finders: [
    cageExclusion,
    cageCombinations,
    ...cageNarrowings,
    cagePointing,
    cageClaiming,
    cageClash,
    ...fortyFives,
  ],
} satisfies ExplainPart;

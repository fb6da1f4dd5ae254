import type { RuleReasons } from '../../reasons/phrases.ts';
import { several } from '../../reasons/phrases.ts';

export default {
  clues: {
    demand: (value, say) => `see ${several(value, 'building')}, or have ${say.the(value)} as its first`,
    lesson: 'A clue that is not the height of its first building must count the buildings seen.',
  },
} satisfies RuleReasons;

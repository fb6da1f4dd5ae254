import type { RuleReasons } from '../../reasons/phrases.ts';

export default {
  clues: {
    demand: (value, say) => `have ${say.the(value)} as its first hidden building`,
    lesson: 'From a clue the heights rise, and the first drop is to the height that the clue names.',
  },
} satisfies RuleReasons;

import type { RuleReasons } from '../../reasons/phrases.ts';

export default {
  clues: {
    demand: (value) => `see heights that multiply to ${value}`,
    lesson:
      'Write a clue as a product of different heights, one of them the tallest. Those are the buildings seen; a 1 in front changes nothing.',
  },
} satisfies RuleReasons;

import type { RuleReasons } from '../../reasons/wording.ts';

export default {
  clues: {
    demand: (value) => `see heights that multiply to ${value}`,
    lesson:
      'Split each clue into different heights, the tallest among them. Just those are seen, and perhaps a 1 in front.',
  },
} satisfies RuleReasons;

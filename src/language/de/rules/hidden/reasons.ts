import type { RuleReasons } from '../../reasons/phrases.ts';

export default {
  clues: {
    demand: (value, say) => `${say.the(value)} als erstes verdecktes Haus haben`,
    lesson:
      'Von einer Randzahl aus steigen die Höhen an, und der erste Schritt abwärts führt auf die Höhe, die sie nennt.',
  },
} satisfies RuleReasons;

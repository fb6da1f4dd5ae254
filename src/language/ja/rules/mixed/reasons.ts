import type { RuleReasons } from '../../reasons/phrases.ts';

export default {
  clues: {
    demand: (value, say) => `は、ビルが${value}棟見えるか、先頭に${say.height(value)}が見えるはずです`,
    lesson: '手がかりが先頭のビルの高さでなければ、見えるビルの数を表しています。',
  },
} satisfies RuleReasons;

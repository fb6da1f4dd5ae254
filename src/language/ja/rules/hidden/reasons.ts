import type { RuleReasons } from '../../reasons/phrases.ts';

export default {
  clues: {
    demand: (value, say) => `見て、最初に隠れるビルは${say.height(value)}です`,
    lesson: '手がかりの側から見るとビルはだんだん高くなり、初めて低くなったところが手がかりの高さです。',
  },
} satisfies RuleReasons;

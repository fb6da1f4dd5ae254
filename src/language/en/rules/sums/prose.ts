import type { RuleProse } from '../../../rule-prose.ts';

export default {
  name: 'sums',
  summary: 'A clue adds up the heights that you see, instead of counting them.',
  clue: {
    tells: 'the sum of the heights of the buildings that you see',
    finds: ([sum]) => `sees heights that add up to ${sum}`,
  },
} satisfies RuleProse;

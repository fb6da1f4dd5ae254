import type { RuleProse } from '../../../rule-prose.ts';

export default {
  name: 'products',
  summary: 'A clue multiplies the heights that you see, instead of counting them.',
  clue: {
    tells: 'the product of the heights of the buildings that you see',
    finds: ([product]) => `sees heights that multiply to ${product ?? 'more than any clue'}`,
  },
} satisfies RuleProse;

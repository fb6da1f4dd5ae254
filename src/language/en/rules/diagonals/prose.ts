import type { RuleProse } from '../../rule-prose.ts';

export default {
  name: 'diagonals',
  summary: 'Each of the two marked diagonals holds the same as a row does.',
  house: {
    kind: 'diagonal',
    name: ({ index }) => (index === 0 ? 'the falling diagonal' : 'the rising diagonal'),
    every: 'marked diagonal',
  },
} satisfies RuleProse;

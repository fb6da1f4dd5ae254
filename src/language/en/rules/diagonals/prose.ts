import type { RuleProse } from '../../../rule-prose.ts';

export default {
  name: 'diagonals',
  summary: 'Each of the two marked diagonals holds the same as a row does.',
  house: {
    kind: 'diagonal',
    noun: 'diagonal',
    name: ({ index }) => (index === 0 ? 'the falling diagonal' : 'the rising diagonal'),
    every: 'marked diagonal',
  },
  cell: ({ falling, rising }: { falling: boolean; rising: boolean }): string =>
    falling && rising ? 'on both diagonals' : `on the ${falling ? 'falling' : 'rising'} diagonal`,
} satisfies RuleProse;

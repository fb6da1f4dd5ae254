import type { RuleProse } from '../../../rule-prose.ts';

export default {
  name: 'first hidden',
  summary: 'A clue is the height of the nearest building that is hidden behind a taller one.',
  clue: {
    tells: 'the height of the nearest building that is hidden',
    finds: ([height]) =>
      height ? `has a first hidden building that is ${height} high` : 'has no hidden building',
  },
} satisfies RuleProse;

import type { RuleProse } from '../../../rule-prose.ts';

export default {
  name: 'single line',
  summary: 'Fill in the top row only, with no height that is already in its column.',
  filling: (each) =>
    `Fill in the top row only, using ${each} once. No cell may repeat a height that is already in its column. Leave the shaded rows as they are.`,
  cell: (): string => 'not to be filled',
} satisfies RuleProse;

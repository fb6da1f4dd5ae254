import type { RuleProse } from '../../rule-prose.ts';

export default {
  name: 'boxes',
  summary: 'Each outlined box holds the same as a row does.',
  genre: (_, isClued) => (isClued ? 'Skyscraper Sudoku' : 'Sudoku'),
  house: {
    kind: 'box',
    name: ({ index }) => `box ${index + 1}`,
    every: 'outlined box',
    legend: { mention: /\bbox \d/i, text: 'Boxes are numbered in reading order.' },
  },
} satisfies RuleProse;

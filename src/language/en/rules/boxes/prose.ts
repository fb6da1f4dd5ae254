import type { RuleProse } from '../../../rule-prose.ts';

export default {
  name: 'boxes',
  summary: 'Each outlined box holds the same as a row does.',
  genre: (_, isClued) => (isClued ? 'Skyscraper Sudoku' : 'Sudoku'),
  house: {
    kind: 'box',
    noun: 'box',
    name: ({ index }) => `box ${index + 1}`,
    every: 'outlined box',
    legend: { mention: /\bbox \d/i, text: 'Boxes are numbered in reading order.' },
  },
  kinds: {
    'skyscraper-sudoku': {
      title: 'Skyscraper Sudoku',
      summary: 'Clues around the edge, and boxes that hold every height once.',
    },
    sudoku: { title: 'Sudoku', summary: 'Rows, columns and boxes, without clues.' },
  },
  cell: (index: number): string => `box ${index + 1}`,
} satisfies RuleProse;

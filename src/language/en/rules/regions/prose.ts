import type { RuleProse } from '../../../rule-prose.ts';
import { cellName } from '../../names.ts';

export default {
  name: 'regions',
  summary: 'Each outlined region holds the same as a row does.',
  genre: (genre) => (genre === 'Latin square' ? 'Jigsaw Sudoku' : undefined),
  house: {
    kind: 'region',
    noun: 'region',
    // The board shows no numbers for regions, so one is named for its first cell.
    name: ({ cells }) =>
      `the region of ${cellName({ row: Math.floor(cells[0] / cells.length), col: cells[0] % cells.length })}`,
    every: 'outlined region',
  },
  kinds: {
    'jigsaw-sudoku': {
      title: 'Jigsaw Sudoku',
      summary: 'Rows, columns and irregular regions, without clues.',
    },
  },
  cell: (index: number): string => `region ${index + 1}`,
} satisfies RuleProse;

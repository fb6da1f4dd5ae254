import { feminine, type Prose } from '../../grammar.ts';
import { cellName } from '../../names.ts';

export default {
  name: 'régions',
  summary: 'Chaque région délimitée contient les mêmes valeurs qu’une ligne.',
  genre: (genre) => (genre === 'Carré latin' ? 'Sudoku irrégulier' : undefined),
  house: {
    kind: 'region',
    noun: feminine('région'),
    name: ({ cells }) =>
      `la région de ${cellName({ row: Math.floor(cells[0] / cells.length), col: cells[0] % cells.length })}`,
    every: 'région délimitée',
  },
  kinds: {
    'jigsaw-sudoku': {
      title: 'Sudoku irrégulier',
      summary: 'Lignes, colonnes et régions irrégulières, sans indices.',
    },
  },
  cell: (index: number): string => `région ${index + 1}`,
} satisfies Prose;

import { masculine, type Prose } from '../../grammar.ts';

export default {
  name: 'blocs',
  summary: 'Chaque bloc encadré contient les mêmes valeurs qu’une ligne.',
  genre: (_, isClued) => (isClued ? 'Sudoku gratte-ciel' : 'Sudoku'),
  house: {
    kind: 'box',
    noun: masculine('bloc'),
    name: ({ index }) => `le bloc ${index + 1}`,
    every: 'bloc encadré',
    legend: { mention: /\bbloc \d/i, text: 'Les blocs sont numérotés dans le sens de la lecture.' },
  },
  kinds: {
    'skyscraper-sudoku': {
      title: 'Sudoku gratte-ciel',
      summary: 'Des indices sur les bords, et des blocs où chaque hauteur figure une fois.',
    },
    sudoku: { title: 'Sudoku', summary: 'Lignes, colonnes et blocs, sans indices.' },
  },
  cell: (index: number): string => `bloc ${index + 1}`,
} satisfies Prose;

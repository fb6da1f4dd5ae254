import { feminine, type Prose } from '../../grammar.ts';

export default {
  name: 'diagonales',
  summary: 'Chacune des deux diagonales tracées contient les mêmes valeurs qu’une ligne.',
  house: {
    kind: 'diagonal',
    noun: feminine('diagonale'),
    name: ({ index }) => `la diagonale ${index === 0 ? 'descendante' : 'montante'}`,
    every: 'diagonale tracée',
  },
  cell: ({ falling, rising }: { falling: boolean; rising: boolean }): string =>
    falling && rising
      ? 'sur les deux diagonales'
      : `sur la diagonale ${falling ? 'descendante' : 'montante'}`,
} satisfies Prose;

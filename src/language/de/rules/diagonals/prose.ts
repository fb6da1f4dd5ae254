import type { Prose } from '../../prose.ts';

export default {
  name: 'Diagonalen',
  summary: 'Jede der beiden markierten Diagonalen enthält dasselbe wie eine Zeile.',
  house: {
    kind: 'diagonal',
    noun: { gender: 'f', one: 'Diagonale', many: 'Diagonalen' },
    name({ index }) {
      const slope = index === 0 ? 'fallende' : 'steigende';
      const [nom, dat] = [`die ${slope} Diagonale`, `der ${slope}n Diagonale`];
      return { nom, acc: nom, dat, of: dat };
    },
    every: 'jeder markierten Diagonale',
  },
  cell: ({ falling, rising }: { falling: boolean; rising: boolean }): string =>
    falling && rising ? 'auf beiden Diagonalen' : `auf der ${falling ? 'fallenden' : 'steigenden'} Diagonale`,
} satisfies Prose;

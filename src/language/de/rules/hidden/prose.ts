import type { Prose } from '../../prose.ts';

export default {
  name: 'erstes verdecktes Haus',
  summary: 'Eine Randzahl ist die Höhe des vordersten Hauses, das von einem höheren verdeckt wird.',
  clue: {
    tells: 'wie hoch das vorderste verdeckte Haus ist',
    finds: ([height]) =>
      height
        ? `hat als erstes verdecktes Haus eines der Höhe ${height}`
        : 'hat kein verdecktes Haus vor sich',
  },
} satisfies Prose;

import { declined } from '../../grammar.ts';
import { cellName } from '../../names.ts';
import type { Prose } from '../../prose.ts';

export default {
  name: 'Gebiete',
  summary: 'Jedes fett umrandete Gebiet enthält dasselbe wie eine Zeile.',
  genre: (genre) => (genre === 'Lateinisches Quadrat' ? 'Chaos-Sudoku' : undefined),
  house: {
    kind: 'region',
    noun: { gender: 'n', one: 'Gebiet', many: 'Gebiete' },
    // The board shows no numbers for regions, so one is named for its first cell.
    name({ cells }) {
      const first = cellName({ row: Math.floor(cells[0] / cells.length), col: cells[0] % cells.length });
      return declined('n', `Gebiet um ${first}`, `Gebiets um ${first}`);
    },
    every: 'jedem fett umrandeten Gebiet',
  },
  kinds: {
    'jigsaw-sudoku': {
      title: 'Chaos-Sudoku',
      summary: 'Zeilen, Spalten und unregelmäßige Gebiete, ohne Randzahlen.',
    },
  },
  cell: (index: number): string => `Gebiet ${index + 1}`,
} satisfies Prose;

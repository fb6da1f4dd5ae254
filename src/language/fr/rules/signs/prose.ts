import { type Cell, PARK } from '../../../../data/puzzle.ts';
import { symbolOf } from '../../../../data/symbols.ts';
import type { Prose } from '../../grammar.ts';
import { cellName } from '../../names.ts';

const SUMMARY = 'Un signe entre deux cases pointe vers le plus petit nombre.';

export default {
  name: 'inégalités',
  summary: SUMMARY,
  inFull: (puzzles) => (puzzles.some(({ parks }) => parks) ? `${SUMMARY} Un parc compte pour 0.` : SUMMARY),
  genre: (genre) => (genre === 'Carré latin' ? 'Futoshiki' : undefined),
  marking: {
    name: ({ cells }) => `l’inégalité ${cells.map(cellName).join(' < ')}`,
    broken({ cells }, values, puzzle) {
      const held = values.map((value) => (value === PARK ? 'un parc' : symbolOf(puzzle, value)));
      return `La case ${cells.map(cellName).join(' doit être inférieure à ')}, or elles contiennent ${held.join(' et ')}.`;
    },
  },
  kinds: {
    futoshiki: {
      title: 'Futoshiki',
      summary: 'Pas d’indices sur les bords : chaque signe pointe vers le plus petit nombre.',
    },
  },
  cell: (lower: readonly Cell[], higher: readonly Cell[]): string =>
    [
      ...higher.map((cell) => `inférieure à ${cellName(cell)}`),
      ...lower.map((cell) => `supérieure à ${cellName(cell)}`),
    ].join(', '),
} satisfies Prose;

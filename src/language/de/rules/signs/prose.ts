import type { Cell } from '../../../../data/puzzle.ts';
import { aValue, declined } from '../../grammar.ts';
import { cellName } from '../../names.ts';
import type { Prose } from '../../prose.ts';

const SUMMARY = 'Ein Zeichen zwischen zwei Feldern zeigt mit der Spitze auf die kleinere Zahl.';

export default {
  name: 'Vergleichszeichen',
  summary: SUMMARY,
  inFull: (puzzles) => (puzzles.some(({ parks }) => parks) ? `${SUMMARY} Ein Park zählt 0.` : SUMMARY),
  genre: (genre) => (genre === 'Lateinisches Quadrat' ? 'Futoshiki' : undefined),
  marking: {
    name({ cells }) {
      const sign = cells.map(cellName).join(' < ');
      return declined('n', `Zeichen ${sign}`, `Zeichens ${sign}`);
    },
    broken({ cells }, values, puzzle) {
      const held = values.map((value) => aValue(puzzle, value, 'acc'));
      return `${cells.map(cellName).join(' muss kleiner sein als ')}, doch die Felder enthalten ${held.join(' und ')}.`;
    },
  },
  kinds: {
    futoshiki: {
      title: 'Futoshiki',
      summary: 'Keine Randzahlen: Jedes Zeichen zeigt auf die kleinere Zahl.',
    },
  },
  cell: (lower: readonly Cell[], higher: readonly Cell[]): string =>
    [
      ...higher.map((cell) => `kleiner als ${cellName(cell)}`),
      ...lower.map((cell) => `größer als ${cellName(cell)}`),
    ].join(', '),
} satisfies Prose;

import type { Marking } from '../../../../data/marking.ts';
import { aValue, declined } from '../../grammar.ts';
import { cellName } from '../../names.ts';
import type { Prose } from '../../prose.ts';

const kind = ({ value }: Marking): string => (value === 1 ? 'ungerade' : 'gerade');
const SUMMARY = 'In einem Kreis steht eine ungerade Zahl, in einem grauen Quadrat eine gerade.';

export default {
  name: 'Gerade/Ungerade',
  summary: SUMMARY,
  inFull: (puzzles) =>
    puzzles.some(({ parks }) => parks) ? `${SUMMARY} In beiden liegt nie ein Park.` : SUMMARY,
  marking: {
    name: (marking) => declined('f', `Markierung „${kind(marking)}“ in ${cellName(marking.cells[0])}`),
    broken: (marking, [value], puzzle) =>
      `${cellName(marking.cells[0])} ist als ${kind(marking)} markiert, enthält aber ${aValue(puzzle, value, 'acc')}.`,
  },
  kinds: {
    'odd-even-sudoku': {
      title: 'Gerade-Ungerade-Sudoku',
      summary: 'Ein Sudoku: ungerade Zahlen in Kreisen, gerade in grauen Quadraten.',
    },
  },
  cell: (isOdd: boolean): string => (isOdd ? 'ungerade' : 'gerade'),
} satisfies Prose;

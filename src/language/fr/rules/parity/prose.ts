import type { Marking } from '../../../../data/marking.ts';
import { PARK } from '../../../../data/puzzle.ts';
import { symbolOf } from '../../../../data/symbols.ts';
import type { Prose } from '../../grammar.ts';
import { cellName } from '../../names.ts';

const kind = ({ value }: Marking): string => (value === 1 ? 'impaire' : 'paire');
const SUMMARY = 'Un cercle contient un nombre impair, un carré gris un nombre pair.';

export default {
  name: 'pair-impair',
  summary: SUMMARY,
  inFull: (puzzles) =>
    puzzles.some(({ parks }) => parks) ? `${SUMMARY} Aucun des deux ne contient de parc.` : SUMMARY,
  marking: {
    name: (marking) => `la marque ${kind(marking)} en ${cellName(marking.cells[0])}`,
    broken: (marking, [value], puzzle) =>
      `La case ${cellName(marking.cells[0])} est marquée ${kind(marking)}, mais contient ${value === PARK ? 'un parc' : symbolOf(puzzle, value)}.`,
  },
  kinds: {
    'odd-even-sudoku': {
      title: 'Sudoku pair-impair',
      summary: 'Un sudoku où les cercles sont impairs et les carrés gris pairs.',
    },
  },
  cell: (isOdd: boolean): string => (isOdd ? 'impaire' : 'paire'),
} satisfies Prose;

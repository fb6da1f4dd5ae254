import { inReadingOrder, type Marking } from '../../../../data/marking.ts';
import { type Cage, type Cell, EMPTY } from '../../../../data/puzzle.ts';
import { symbolOf } from '../../../../data/symbols.ts';
import type { Prose } from '../../grammar.ts';
import { capitalized, cellName, listInWords } from '../../names.ts';

const SUMMARY = 'Une cage en pointillé contient des nombres tous différents, dont elle indique la somme.';

export function cageName({ cells, value }: Marking, nameOf: (cell: Cell) => string = cellName): string {
  return `la cage de ${value} en ${nameOf(cells.toSorted(inReadingOrder)[0])}`;
}

export default {
  name: 'cages',
  summary: SUMMARY,
  inFull: (puzzles) =>
    puzzles.some(({ parks }) => parks) ? `${SUMMARY} Un parc compte pour 0 et peut se répéter.` : SUMMARY,
  genre: (genre, isClued) =>
    !isClued && genre.startsWith('Sudoku') ? genre.replace('Sudoku', 'Sudoku killer') : undefined,
  marking: {
    name: (cage) => cageName(cage),
    broken(cage, values, puzzle) {
      const repeated = values.find((value, at) => value > 0 && values.indexOf(value) < at);
      if (repeated) {
        const holders = cage.cells.filter((_, at) => values[at] === repeated).map(cellName);
        return `Le ${symbolOf(puzzle, repeated)} se répète dans ${cageName(cage)} : ${listInWords(holders)}.`;
      }
      const sum = values.reduce((total, value) => total + Math.max(0, value), 0);
      return `${capitalized(cageName(cage))} totalise ${values.includes(EMPTY) ? 'déjà ' : ''}${sum}.`;
    },
  },
  kinds: {
    'killer-sudoku': {
      title: 'Sudoku killer',
      summary: 'Un sudoku où chaque cage en pointillé a la somme indiquée, sans doublon.',
    },
  },
  cell: ({ sum, cells }: Cage): string =>
    `cage ${cells.map(cellName).join(' ')} ${Number.isFinite(sum) ? `de somme ${sum}` : 'sans somme'}`,
} satisfies Prose;

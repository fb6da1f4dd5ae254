import { inReadingOrder, type Marking } from '../../../../data/marking.ts';
import { type Cage, EMPTY } from '../../../../data/puzzle.ts';
import { symbolOf } from '../../../../data/symbols.ts';
import type { Prose } from '../../grammar.ts';
import { capitalized, cellName, listInWords } from '../../names.ts';

const SUMMARY = 'Une cage en pointillé contient des nombres tous différents, dont elle indique la somme.';

function name({ cells, value }: Marking): string {
  return `la cage de ${value} en ${cellName(cells.toSorted(inReadingOrder)[0])}`;
}

export default {
  name: 'cages',
  summary: SUMMARY,
  inFull: (puzzles) =>
    puzzles.some(({ parks }) => parks) ? `${SUMMARY} Un parc compte pour 0 et peut se répéter.` : SUMMARY,
  genre: (genre, isClued) =>
    !isClued && genre.startsWith('Sudoku') ? genre.replace('Sudoku', 'Sudoku killer') : undefined,
  marking: {
    name,
    broken(cage, values, puzzle) {
      const repeated = values.find((value, at) => value > 0 && values.indexOf(value) < at);
      if (repeated) {
        const holders = cage.cells.filter((_, at) => values[at] === repeated).map(cellName);
        return `Le ${symbolOf(puzzle, repeated)} se répète dans ${name(cage)} : ${listInWords(holders)}.`;
      }
      const sum = values.reduce((total, value) => total + Math.max(0, value), 0);
      return `${capitalized(name(cage))} totalise ${values.includes(EMPTY) ? 'déjà ' : ''}${sum}.`;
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

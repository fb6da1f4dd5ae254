import { inReadingOrder, type Marking } from '../../../../data/marking.ts';
import { type Cage, type Cell, EMPTY } from '../../../../data/puzzle.ts';
import { declined, definite, type Name, valueNoun, within } from '../../grammar.ts';
import { capitalized, cellName, listInWords } from '../../names.ts';
import type { Prose } from '../../prose.ts';

const SUMMARY =
  'Die Zahlen in einem gestrichelten Käfig ergeben die klein gedruckte Summe, und keine kommt darin doppelt vor.';

export function cageName({ cells, value }: Marking, nameOf: (cell: Cell) => string = cellName): Name {
  const place = nameOf(cells.toSorted(inReadingOrder)[0]);
  return declined('m', `${value}er-Käfig bei ${place}`, `${value}er-Käfigs bei ${place}`);
}

export default {
  name: 'Käfige',
  summary: SUMMARY,
  inFull: (puzzles) =>
    puzzles.some(({ parks }) => parks) ? `${SUMMARY} Ein Park zählt 0 und darf sich wiederholen.` : SUMMARY,
  genre: (genre, isClued) => (!isClued && genre.endsWith('Sudoku') ? `Killer-${genre}` : undefined),
  marking: {
    name: (cage) => cageName(cage),
    broken(cage, values, puzzle) {
      const name = cageName(cage);
      const repeated = values.find((value, at) => value > 0 && values.indexOf(value) < at);
      if (repeated) {
        const holders = cage.cells.filter((_, at) => values[at] === repeated).map(cellName);
        return `${capitalized(definite(valueNoun(puzzle, repeated)))} steht mehrfach ${within(name)}: in ${listInWords(holders)}.`;
      }
      const sum = values.reduce((total, value) => total + Math.max(0, value), 0);
      return `${capitalized(name.nom)} hat ${values.includes(EMPTY) ? 'schon ' : ''}die Summe ${sum}.`;
    },
  },
  kinds: {
    'killer-sudoku': {
      title: 'Killer-Sudoku',
      summary: 'Ein Sudoku, dessen gestrichelte Käfige ohne Wiederholung ihre Summe ergeben.',
    },
  },
  cell: ({ sum, cells }: Cage): string =>
    `Käfig ${cells.map(cellName).join(' ')} ${Number.isFinite(sum) ? `mit Summe ${sum}` : 'ohne Summe'}`,
} satisfies Prose;

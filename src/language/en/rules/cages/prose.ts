import { inReadingOrder, type Marking } from '../../../../data/marking.ts';
import { type Cage, type Cell, EMPTY } from '../../../../data/puzzle.ts';
import { symbolOf } from '../../../../data/symbols.ts';
import type { RuleProse } from '../../../rule-prose.ts';
import { capitalized, cellName, listInWords } from '../../names.ts';

const SUMMARY = 'The numbers in a dashed cage add up to its small number, and none repeats.';

export function cageName({ cells, value }: Marking, nameOf: (cell: Cell) => string = cellName): string {
  return `the ${value} cage at ${nameOf(cells.toSorted(inReadingOrder)[0])}`;
}

export default {
  name: 'cages',
  summary: SUMMARY,
  inFull: (puzzles) =>
    puzzles.some(({ parks }) => parks) ? `${SUMMARY} A park counts 0, and may repeat.` : SUMMARY,
  genre: (genre, isClued) => (!isClued && genre.endsWith('Sudoku') ? `Killer ${genre}` : undefined),
  marking: {
    name: (cage) => cageName(cage),
    broken(cage, values, puzzle) {
      const repeated = values.find((value, at) => value > 0 && values.indexOf(value) < at);
      if (repeated) {
        const holders = cage.cells.filter((_, at) => values[at] === repeated).map(cellName);
        return `The ${symbolOf(puzzle, repeated)} is repeated in ${cageName(cage)}: ${listInWords(holders)}.`;
      }
      const sum = values.reduce((total, value) => total + Math.max(0, value), 0);
      return `${capitalized(cageName(cage))} ${values.includes(EMPTY) ? 'already adds' : 'adds'} up to ${sum}.`;
    },
  },
  kinds: {
    'killer-sudoku': {
      title: 'Killer Sudoku',
      summary: 'A Sudoku whose dashed cages add up to their number, with no repeats.',
    },
  },
  cell: ({ sum, cells }: Cage): string =>
    `cage ${cells.map(cellName).join(' ')} ${Number.isFinite(sum) ? `with sum ${sum}` : 'with no sum'}`,
} satisfies RuleProse;

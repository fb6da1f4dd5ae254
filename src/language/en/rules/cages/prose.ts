import { inReadingOrder, type Marking } from '../../../../data/marking.ts';
import { type Cage, EMPTY } from '../../../../data/puzzle.ts';
import { symbolOf } from '../../../../data/symbols.ts';
import type { RuleProse } from '../../../rule-prose.ts';
import { capitalized, cellName, listInWords } from '../../names.ts';

const SUMMARY = 'The numbers in a dashed cage add up to its small number, and none repeats.';

function name({ cells, value }: Marking): string {
  return `the ${value} cage at ${cellName(cells.toSorted(inReadingOrder)[0])}`;
}

export default {
  name: 'cages',
  summary: SUMMARY,
  inFull: (puzzles) =>
    puzzles.some(({ parks }) => parks) ? `${SUMMARY} A park counts 0, and may repeat.` : SUMMARY,
  genre: (genre, isClued) => (!isClued && genre.endsWith('Sudoku') ? `Killer ${genre}` : undefined),
  marking: {
    name,
    broken(cage, values, puzzle) {
      const repeated = values.find((value, at) => value > 0 && values.indexOf(value) < at);
      if (repeated) {
        const holders = cage.cells.filter((_, at) => values[at] === repeated).map(cellName);
        return `The ${symbolOf(puzzle, repeated)} is repeated in ${name(cage)}: ${listInWords(holders)}.`;
      }
      const sum = values.reduce((total, value) => total + Math.max(0, value), 0);
      return `${capitalized(name(cage))} ${values.includes(EMPTY) ? 'already adds' : 'adds'} up to ${sum}.`;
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

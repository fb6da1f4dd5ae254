import type { Marking } from '../../../../data/marking.ts';
import { PARK } from '../../../../data/puzzle.ts';
import { symbolOf } from '../../../../data/symbols.ts';
import type { RuleProse } from '../../../rule-prose.ts';
import { cellName } from '../../names.ts';

const kind = ({ value }: Marking): string => (value === 1 ? 'odd' : 'even');
const SUMMARY = 'A circle holds an odd number, and a grey square an even one.';

export default {
  name: 'odd and even',
  summary: SUMMARY,
  inFull: (puzzles) => (puzzles.some(({ parks }) => parks) ? `${SUMMARY} Neither holds a park.` : SUMMARY),
  marking: {
    name: (marking) => `the ${kind(marking)} mark in ${cellName(marking.cells[0])}`,
    broken: (marking, [value], puzzle) =>
      `${cellName(marking.cells[0])} is marked ${kind(marking)}, but holds ${value === PARK ? 'a park' : symbolOf(puzzle, value)}.`,
  },
  kinds: {
    'odd-even-sudoku': {
      title: 'Odd-even Sudoku',
      summary: 'A Sudoku in which a circle is odd, and a grey square even.',
    },
  },
  cell: (isOdd: boolean): string => (isOdd ? 'odd' : 'even'),
} satisfies RuleProse;

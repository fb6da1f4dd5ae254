import type { Marking } from '../../../../data/marking.ts';
import { PARK } from '../../../../data/puzzle.ts';
import { symbolOf } from '../../../../data/symbols.ts';
import { cellName } from '../../names.ts';
import type { RuleProse } from '../../rule-prose.ts';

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
} satisfies RuleProse;

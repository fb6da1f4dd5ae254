import { EMPTY, emptyGrid, PARK, type Puzzle } from '../../data/puzzle.ts';
import { errorsOf } from '../../language/catalogue.ts';
import PARITY_ERRORS from '../../language/en/rules/parity/errors.ts';
import { checkRows, isWholeBetween } from '../../model/checks.ts';
import type { Markings, Rule } from '../../model/rule.ts';

export const ODD = 1;
export const EVEN = 2;

function check(puzzle: Puzzle): void {
  const { parity } = puzzle;
  checkRows(puzzle, parity, 'parity');
  for (const [row, marks] of parity.entries()) {
    const col = marks.findIndex((mark) => !isWholeBetween(mark, 0, EVEN));
    if (col >= 0) throw errorsOf(PARITY_ERRORS)('parity-mark', { cell: { row, col }, found: marks[col] });
  }
}

/** The mark that suits a value. A park has none. */
export function parityOf(value: number): number {
  if (value === PARK) return 0;
  return value % 2 === 1 ? ODD : EVEN;
}

const markings: Markings = {
  list: ({ parity = [] }) =>
    parity.flatMap((marks, row) =>
      marks.flatMap((value, col) => (value ? [{ cells: [{ row, col }], value }] : [])),
    ),
  write(marks, size) {
    const parity = emptyGrid(size);
    for (const { cells, value } of marks) parity[cells[0].row][cells[0].col] = value;
    return { parity };
  },
  isBroken: (mark, [value]) => value !== EMPTY && parityOf(value) !== mark.value,
};

const rule: Rule = {
  keys: ['parity'],
  check,
  isOn: ({ parity }) =>
    Array.isArray(parity) && parity.some((marks) => Array.isArray(marks) && marks.some(Boolean)),
  allows: ({ parity }, row, col, value) => !parity?.[row][col] || parity[row][col] === parityOf(value),
  markings,
};

export default rule;

import { EMPTY, type Puzzle } from '../../data/puzzle.ts';
import { errorsOf } from '../../language/catalogue.ts';
import CAGES_ERRORS from '../../language/en/rules/cages/errors.ts';
import { checkCell, isWholeBetween } from '../../model/checks.ts';
import type { Markings, Rule } from '../../model/rule.ts';
import { cageConditions } from './model/conditions.ts';
import { impliedSums } from './model/implied.ts';

const cageError = errorsOf(CAGES_ERRORS);

function check(puzzle: Puzzle): void {
  const { size, cages } = puzzle;
  if (!Array.isArray(cages)) throw cageError('not-cages', { found: cages });
  const cageOfCell = new Int32Array(size * size).fill(-1);
  for (let index = 0; index < cages.length; index++) {
    const { cells, sum } = Object(cages[index]);
    if (!Array.isArray(cells) || cells.length === 0) throw cageError('cage-without-cells', { index });
    for (const cell of cells) {
      checkCell(puzzle, cell, 'cages', index);
      const other = cageOfCell[cell.row * size + cell.col];
      if (other >= 0) throw cageError('cages-overlap', { cell, index, other });
      cageOfCell[cell.row * size + cell.col] = index;
    }
    if (!isWholeBetween(sum, 0, Number.MAX_SAFE_INTEGER)) {
      throw cageError('cage-sum', { index, first: cells[0], found: sum });
    }
  }
}

const markings: Markings = {
  list: ({ cages = [] }) => cages.map(({ cells, sum }) => ({ cells, value: sum })),
  write: (cages) => ({ cages: cages.map(({ cells, value }) => ({ cells, sum: value })) }),
  isBroken(cage, values) {
    const heights = values.filter((value) => value > 0);
    const sum = heights.reduce((total, height) => total + height, 0);
    return (
      new Set(heights).size < heights.length ||
      (values.includes(EMPTY) ? sum > cage.value : sum !== cage.value)
    );
  },
  conditions: ({ cells, value }, puzzle) =>
    cageConditions(
      cells.map(({ row, col }) => row * puzzle.size + col),
      value,
      puzzle,
    ),
};

const rule: Rule = {
  keys: ['cages'],
  check,
  isOn: ({ cages }) => Boolean(cages?.length),
  markings,
  implied: impliedSums,
  needsNoClues: true,
};

export default rule;

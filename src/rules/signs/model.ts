import { type Cell, EMPTY, type Puzzle } from '../../data/puzzle.ts';
import { errorsOf } from '../../language/catalogue.ts';
import SIGNS_ERRORS from '../../language/en/rules/signs/errors.ts';
import { type Automaton, FAILED } from '../../model/automaton.ts';
import { checkCell } from '../../model/checks.ts';
import type { Markings, Rule } from '../../model/rule.ts';

const signError = errorsOf(SIGNS_ERRORS);

function check(puzzle: Puzzle): void {
  const { signs } = puzzle;
  if (!Array.isArray(signs)) throw signError('not-signs', { found: signs });
  for (const [index, sign] of signs.entries()) {
    if (!Array.isArray(sign) || sign.length !== 2) throw signError('not-a-sign', { index });
    for (const cell of sign) checkCell(puzzle, cell, 'signs', index);
    const [lower, higher] = sign;
    if (Math.abs(lower.row - higher.row) + Math.abs(lower.col - higher.col) !== 1) {
      throw signError('sign-apart', { index, lower, higher });
    }
  }
}

/** Its state is the last height read. */
const RISING: Automaton = {
  key: 'rising',
  start: 0,
  next: (last, height, position) => (position === 0 || height > last ? height : FAILED),
  accepts: () => true,
};

/** A marking's cells are the lower and then the higher. Its value means nothing. */
const markings: Markings = {
  list: ({ signs = [] }) => signs.map((cells) => ({ cells, value: 0 })),
  isDirected: true,
  write: (signs) => ({ signs: signs.map(({ cells }): [Cell, Cell] => [cells[0], cells[1]]) }),
  isBroken: (_, [lower, higher]) => lower !== EMPTY && higher !== EMPTY && lower >= higher,
  conditions: ({ cells }, { size }) => [
    { cells: cells.map(({ row, col }) => row * size + col), automaton: RISING },
  ],
};

const rule: Rule = {
  keys: ['signs'],
  check,
  isOn: ({ signs }) => Boolean(signs?.length),
  markings,
  needsNoClues: true,
};

export default rule;

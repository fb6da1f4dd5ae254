import { EMPTY } from '../../data/puzzle.ts';
import { flagRule, type Rule } from '../../model/rule.ts';

const rule: Rule = {
  ...flagRule('singleLine'),
  /** The lower rows only forbid heights. A repeat in a column forbids them all. */
  allows({ givens = [] }, _row, col, value) {
    let taken = 1 << (value - 1);
    for (let row = 1; row < givens.length; row++) {
      if (givens[row][col] === EMPTY) continue;
      const bit = 1 << (givens[row][col] - 1);
      if (taken & bit) return false;
      taken |= bit;
    }
    return true;
  },
  fillsFirstRow: true,
};

export default rule;

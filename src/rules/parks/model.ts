// Parks change what a cell can hold, so the board knows them by number: see `Board.parks`.
import { errorsOf } from '../../language/catalogue.ts';
import PARKS_ERRORS from '../../language/en/rules/parks/errors.ts';
import { isWholeBetween } from '../../model/checks.ts';
import type { Rule } from '../../model/rule.ts';

const rule: Rule = {
  keys: ['parks'],
  check({ parks, size }) {
    if (!isWholeBetween(parks, 0, size - 1))
      throw errorsOf(PARKS_ERRORS)('parks-range', { found: parks, size });
  },
  isOn: ({ parks }) => Boolean(parks),
};

export default rule;

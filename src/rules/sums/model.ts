import { errorsOf } from '../../language/catalogue.ts';
import SUMS_ERRORS from '../../language/en/rules/sums/errors.ts';
import { totalReader } from '../../model/automaton.ts';
import { checkFlag } from '../../model/checks.ts';
import type { Rule } from '../../model/rule.ts';

const rule: Rule = {
  keys: ['sums', 'clueKind'],
  check(puzzle) {
    checkFlag(puzzle, 'sums');
    const { sums, clueKind } = puzzle;
    if (sums !== undefined && clueKind !== undefined && sums !== (clueKind === 'sum')) {
      throw errorsOf(SUMS_ERRORS)('two-clue-kinds', { sums, clueKind });
    }
  },
  isOn: ({ sums, clueKind }) => sums === true || clueKind === 'sum',
  copy: () => ({ sums: true }),
  clues: { kind: 'sum', reader: totalReader((height) => height) },
};

export default rule;

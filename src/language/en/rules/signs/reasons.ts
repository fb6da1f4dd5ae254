import type { Struck } from '../../../../data/facts.ts';
import { PARK } from '../../../../data/puzzle.ts';
import type { SignBound } from '../../../facts/rules/signs.ts';
import type { Series, Wording } from '../../../wording.ts';
import { listInWords } from '../../names.ts';
import type { RuleReasons } from '../../reasons/phrases.ts';
import { noneOf, type Phrases } from '../../reasons/phrases.ts';

function signBound(
  { cell, other, isLower, limit, isExact }: SignBound,
  say: Phrases,
  struck: Struck[],
): Wording {
  const goesWithoutSaying = limit === (isLower ? say.top : say.setting.parks > 0 ? PARK : 1);
  const neighbour = isExact
    ? `the ${limit === PARK ? 'park' : say.symbol(limit)} in ${say.cell(other)}`
    : `${say.cell(other)}${goesWithoutSaying ? '' : `, which is at ${isLower ? 'most' : 'least'} ${say.height(limit)}`}`;
  const than = `${isLower ? 'lower' : 'higher'} than`;
  const opening = `By its sign, ${say.cell(cell)} is ${than} ${neighbour}`;
  const lost = say.heights(struck[0].values, 'or');
  const series: Series = {
    key: `sign ${than} ${lost}`,
    item: say.cell(cell),
    tell: (cells) =>
      `By their signs, ${listInWords(cells)} are each ${than} a neighbour, so ${noneOf(cells.length)} can be ${lost}.`,
  };
  return {
    where: `Look at the sign between ${say.cells([cell, other])}.`,
    idea: `See how ${isLower ? 'high' : 'low'} ${say.cell(other)} can be.`,
    text: `${opening}, so ${say.losses(struck)}.`,
    series: goesWithoutSaying ? series : undefined,
  };
}

export default { reasons: { signBound } } satisfies RuleReasons;

import type { Struck } from '../../../../data/facts.ts';
import { PARK } from '../../../../data/puzzle.ts';
import type { SignBound } from '../../../facts/rules/signs.ts';
import type { Series, Wording } from '../../../wording.ts';
import { shortList } from '../../names.ts';
import { lookAt, type Phrases, type RuleReasons } from '../../reasons/phrases.ts';

function signBound(
  { cell, other, isLower, limit, isExact }: SignBound,
  say: Phrases,
  struck: Struck[],
): Wording {
  const goesWithoutSaying = limit === (isLower ? say.top : say.setting.parks > 0 ? PARK : 1);
  const bound = goesWithoutSaying ? '' : `（${say.height(limit)}${isLower ? '以下' : '以上'}）`;
  const neighbour = say.cell(other) + (isExact ? `の${say.height(limit)}` : bound);
  const than = isLower ? 'より小さい' : 'より大きい';
  const lost = say.heights(struck[0].values);
  const series: Series = {
    key: `sign ${than} ${lost}`,
    item: say.cell(cell),
    tell: (cells) =>
      `不等号から、${shortList(cells)}はそれぞれとなりのマス${than}ので、${lost}は入りません。`,
  };
  return {
    where: lookAt(`${say.cells([cell, other])}の間の不等号`),
    idea: `${say.cell(other)}がどこまで${isLower ? '大きく' : '小さく'}なれるか考えましょう。`,
    text: `不等号から、${say.cell(cell)}は${neighbour}${than}ので、${lost}は入りません。`,
    series: goesWithoutSaying ? series : undefined,
  };
}

export default { reasons: { signBound } } satisfies RuleReasons;

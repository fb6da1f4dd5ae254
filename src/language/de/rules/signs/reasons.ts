import type { Struck } from '../../../../data/facts.ts';
import { PARK } from '../../../../data/puzzle.ts';
import type { SignBound } from '../../../facts/rules/signs.ts';
import type { Series, Wording } from '../../../wording.ts';
import { listInWords } from '../../names.ts';
import type { Phrases, RuleReasons } from '../../reasons/phrases.ts';

function signBound(
  { cell, other, isLower, limit, isExact }: SignBound,
  say: Phrases,
  struck: Struck[],
): Wording {
  const goesWithoutSaying = limit === (isLower ? say.top : say.setting.parks > 0 ? PARK : 1);
  const neighbour = isExact
    ? `${say.theOne(limit)} in ${say.cell(other)}`
    : `${say.cell(other)}${goesWithoutSaying ? '' : ` (${isLower ? 'höchstens' : 'mindestens'} ${say.height(limit)})`}`;
  const than = `${isLower ? 'kleiner' : 'größer'} als`;
  const lost = say.neither(struck[0].values);
  const series: Series = {
    key: `sign ${than} ${lost}`,
    item: say.cell(cell),
    tell: (cells) =>
      `Laut ihren Zeichen sind ${listInWords(cells)} jeweils ${than} ein Nachbar, also steht dort ${lost}.`,
  };
  return {
    where: `Schau auf das Zeichen zwischen ${say.cells([cell, other])}.`,
    idea: `Prüfe, wie ${isLower ? 'groß' : 'klein'} ${say.cell(other)} sein kann.`,
    text: `Laut Zeichen ist ${say.cell(cell)} ${than} ${neighbour}, also ${say.losses(struck)}.`,
    series: goesWithoutSaying ? series : undefined,
  };
}

export default { reasons: { signBound } } satisfies RuleReasons;

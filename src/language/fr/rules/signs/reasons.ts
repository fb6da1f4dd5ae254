import type { Struck } from '../../../../data/facts.ts';
import { PARK } from '../../../../data/puzzle.ts';
import type { SignBound } from '../../../facts/rules/signs.ts';
import type { Series, Wording } from '../../../wording.ts';
import { à } from '../../grammar.ts';
import { listInWords } from '../../names.ts';
import type { Phrases, RuleReasons } from '../../reasons/phrases.ts';

function signBound(
  { cell, other, isLower, limit, isExact }: SignBound,
  say: Phrases,
  struck: Struck[],
): Wording {
  const goesWithoutSaying = limit === (isLower ? say.top : say.setting.parks > 0 ? PARK : 1);
  const neighbour = isExact
    ? `le ${say.name(limit)} en ${say.cell(other)}`
    : `${say.cell(other)}${goesWithoutSaying ? '' : `, qui vaut au ${isLower ? 'plus' : 'moins'} ${say.height(limit)}`}`;
  const than = isLower ? 'inférieure' : 'supérieure';
  const [{ values }] = struck;
  const series: Series = {
    key: `sign ${than} ${values}`,
    item: say.cell(cell),
    tell: (cells) =>
      `D’après leurs signes, ${listInWords(cells)} sont chacune ${than} à une voisine, donc elles ${say.areNot(values)}.`,
  };
  return {
    where: `Regardez le signe entre ${say.cells([cell, other])}.`,
    idea: `Cherchez la plus ${isLower ? 'grande' : 'petite'} valeur possible de ${say.cell(other)}.`,
    text: `D’après le signe, ${say.cell(cell)} est ${than} ${à(neighbour)}, donc ${say.losses(struck)}.`,
    series: goesWithoutSaying ? series : undefined,
  };
}

export default { reasons: { signBound } } satisfies RuleReasons;

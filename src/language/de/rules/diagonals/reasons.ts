import type { Struck } from '../../../../data/facts.ts';
import type { Crossing } from '../../../facts/rules/diagonals.ts';
import type { Wording } from '../../../wording.ts';
import { confined, seeWhere } from '../../reasons/confined.ts';
import type { Phrases, RuleReasons } from '../../reasons/phrases.ts';

function diagonalCrossing({ house, value, places }: Crossing, say: Phrases, struck: Struck[]): Wording {
  const cells = places.map(({ cell }) => cell);
  const opening = confined(house, value, cells, say);
  const victim = say.cell(struck[0].cell);
  return {
    idea: `${seeWhere(house, value, say)}, und suche ein Feld, das mit jedem dieser Plätze auf einer Linie liegt.`,
    text: `${opening}. Doch ${victim} teilt ${say.ties(places)}. In jedem Fall ${say.losses(struck)}.`,
    brief: `${opening}, jeweils auf einer Linie mit ${victim}. Also ${say.losses(struck)}.`,
  };
}

export default { reasons: { diagonalCrossing } } satisfies RuleReasons;

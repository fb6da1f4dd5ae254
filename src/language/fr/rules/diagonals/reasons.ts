import type { Struck } from '../../../../data/facts.ts';
import type { Crossing } from '../../../facts/rules/diagonals.ts';
import type { Wording } from '../../../wording.ts';
import type { Phrases, RuleReasons } from '../../reasons/phrases.ts';

function diagonalCrossing({ house, value, places }: Crossing, say: Phrases, struck: Struck[]): Wording {
  const confined = `Dans ${say.house(house)}, ${say.confined(
    value,
    places.map(({ cell }) => cell),
  )}`;
  const victim = say.cell(struck[0].cell);
  return {
    idea: `Cherchez ${say.whereFor(value)} dans ${say.house(house)}, puis une case liée à toutes ces places.`,
    text: `${confined}. Or ${victim} partage ${say.ties(places)}. Dans tous les cas, ${say.losses(struck)}.`,
    brief: `${confined}, cases toutes liées à ${victim}, donc ${say.losses(struck)}.`,
  };
}

export default { reasons: { diagonalCrossing } } satisfies RuleReasons;

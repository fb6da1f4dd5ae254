import type { Struck } from '../../../../data/facts.ts';
import type { Crossing } from '../../../facts/rules/diagonals.ts';
import type { Wording } from '../../../wording.ts';
import type { Phrases, RuleReasons } from '../../reasons/phrases.ts';

function diagonalCrossing({ house, value, places }: Crossing, say: Phrases, struck: Struck[]): Wording {
  const cells = places.map(({ cell }) => cell);
  const confined = `In ${say.house(house)}, ${say.the(value)} can only go in ${say.cells(cells, 'or')}`;
  const victim = say.cell(struck[0].cell);
  return {
    idea: `See where ${say.the(value)} can go in ${say.house(house)}, and find a cell that is in line with all those places.`,
    text: `${confined}. But ${victim} shares ${say.ties(places)}. Wherever ${say.the(value)} goes, ${say.losses(struck)}.`,
    brief: `${confined}, each in line with ${victim}, so ${say.losses(struck)}.`,
  };
}

export default { reasons: { diagonalCrossing } } satisfies RuleReasons;

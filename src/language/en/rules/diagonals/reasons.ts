import type { Struck, Tie } from '../../../../data/facts.ts';
import type { House } from '../../../../data/house.ts';
import type { Phrases } from '../../reasons/phrases.ts';
import type { RuleReasons, Wording } from '../../reasons/wording.ts';

interface Crossing {
  house: House;
  value: number;
  /** Where the house can have the value, and how each place is in line with the cell that loses it. */
  places: Tie[];
}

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

import type { Struck } from '../../../../data/facts.ts';
import type { Crossing, Leftovers } from '../../../facts/rules/regions.ts';
import { cellsIn, valuesIn } from '../../../facts/struck.ts';
import type { Wording } from '../../../wording.ts';
import { capitalized } from '../../names.ts';
import { areaInWords } from '../../reasons/areas.ts';
import type { RuleReasons } from '../../reasons/phrases.ts';
import { inWords, type Phrases } from '../../reasons/phrases.ts';

function regionCrossing({ house, value, places }: Crossing, say: Phrases, struck: Struck[]): Wording {
  const victims = say.cells(cellsIn(struck));
  const confined = `In ${say.house(house)}, ${say.the(value)} can only go in ${say.cells(places, 'or')}`;
  return {
    idea: `See where ${say.the(value)} can go in ${say.house(house)}, and find a cell that all those places rule out.`,
    text: `${confined}. Each of these shares a line or a region with ${victims}, so ${say.losses(struck)}.`,
    brief: `${confined}, and each rules out ${say.a(value)} in ${victims}.`,
  };
}

function leftovers(facts: Leftovers, say: Phrases, struck: Struck[]): Wording {
  const { innies, outies, from, holder } = facts;
  const lines = areaInWords(facts.lines, say);
  const count = facts.regions.length;
  const regions = `the ${count > 1 ? `${inWords(count)} regions` : 'region'} that mostly ${count > 1 ? 'fill them' : 'fills it'}`;
  const same = innies.length > 1 ? `the same ${say.noun}s as` : 'the same as';
  const lost = valuesIn(struck);
  const conclusion = holder
    ? `The ${say.symbol(holder.value)} in ${say.cell(holder)} has one place on the other side, so ${say.cell(struck[0].cell)} is ${say.height(holder.value)}.`
    : `As ${say.cells(from)} cannot be ${say.heights(lost, 'or')}, ${say.losses(struck)}.`;
  const law = `${capitalized(lines)} and ${regions} differ only in that ${say.cells(innies)} ${innies.length > 1 ? 'are' : 'is'} left out and ${say.cells(outies)} ${outies.length > 1 ? 'stick' : 'sticks'} out.`;
  return {
    where: `Look at ${lines}, and the regions there.`,
    idea: 'As many regions as lines hold the same between them. See which cells only the lines have, and which only the regions.',
    text: `${law} So the ${innies.length > 1 ? 'first hold' : 'first holds'} ${same} the second. ${conclusion}`,
    brief: `Law of leftovers in ${lines}: ${say.cells(innies)} ${innies.length > 1 ? 'hold' : 'holds'} ${same} ${say.cells(outies)}. ${conclusion}`,
    lesson:
      'Some lines hold the same as that many regions, so the cells that only the lines have match those that only the regions have.',
  };
}

export default { reasons: { regionCrossing, leftovers } } satisfies RuleReasons;

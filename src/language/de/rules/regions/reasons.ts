import type { Struck } from '../../../../data/facts.ts';
import type { Crossing, Leftovers } from '../../../facts/rules/regions.ts';
import { valuesIn } from '../../../facts/struck.ts';
import type { Wording } from '../../../wording.ts';
import { capitalized } from '../../names.ts';
import { areaInWords } from '../../reasons/areas.ts';
import { inverted } from '../../reasons/clauses.ts';
import { confined, seeWhere } from '../../reasons/confined.ts';
import { inWords, type Phrases, type RuleReasons } from '../../reasons/phrases.ts';

function regionCrossing({ house, value, places }: Crossing, say: Phrases, struck: Struck[]): Wording {
  const opening = confined(house, value, places, say);
  return {
    idea: `${seeWhere(house, value, say)}, und suche ein Feld, das von jedem dieser Plätze aus gesperrt wäre.`,
    text: `${opening}. Jedes dieser Felder teilt eine Reihe oder ein Gebiet mit ${say.victims(struck)}, also ${say.losses(struck)}.`,
    brief: `${opening}, und in jedem Fall ${say.losses(struck)}.`,
  };
}

function leftovers(facts: Leftovers, say: Phrases, struck: Struck[]): Wording {
  const { innies, outies, from, holder } = facts;
  const lines = areaInWords(facts.lines);
  const count = facts.regions.length;
  const regions =
    count > 1
      ? `die ${inWords(count)} Gebiete, die sie größtenteils füllen`
      : 'das Gebiet, das sie größtenteils füllt';
  const areMany = innies.length > 1;
  const same = areMany
    ? `enthalten ${say.cells(innies)} dieselben ${say.noun.many}`
    : `enthält ${say.cells(innies)} dasselbe`;
  const conclusion = holder
    ? `${capitalized(say.theOne(holder.value))} in ${say.cell(holder)} hat auf der anderen Seite nur einen Platz, also ${inverted(say.is(struck[0].cell, holder.value))}.`
    : `Da in ${say.cells(from)} ${say.neither(valuesIn(struck))} stehen kann, ${say.losses(struck)}.`;
  const law = `${capitalized(lines)} und ${regions}, unterscheiden sich nur darin, dass ${say.cells(innies)} ${areMany ? 'fehlen' : 'fehlt'} und ${say.cells(outies)} ${outies.length > 1 ? 'hinausragen' : 'hinausragt'}.`;
  return {
    where: `Schau auf ${lines} und die Gebiete dort.`,
    idea: 'Gleich viele Gebiete und Reihen enthalten zusammen dasselbe. Prüfe, welche Felder nur zu den Reihen gehören und welche nur zu den Gebieten.',
    text: `${law} Also ${same} wie ${say.cells(outies)}. ${conclusion}`,
    brief: `Nach dem Gesetz der Reste für ${lines} ${same} wie ${say.cells(outies)}. ${conclusion}`,
    lesson:
      'Einige Reihen enthalten dasselbe wie ebenso viele Gebiete. Die Felder, die nur zu den Reihen gehören, entsprechen daher denen, die nur zu den Gebieten gehören.',
  };
}

export default { reasons: { regionCrossing, leftovers } } satisfies RuleReasons;

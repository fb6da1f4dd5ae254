import type { Struck } from '../../../../data/facts.ts';
import type { Crossing, Leftovers } from '../../../facts/rules/regions.ts';
import { valuesIn } from '../../../facts/struck.ts';
import type { Wording } from '../../../wording.ts';
import { capitalized } from '../../names.ts';
import { areaInWords } from '../../reasons/areas.ts';
import { inWords, type Phrases, type RuleReasons } from '../../reasons/phrases.ts';

function regionCrossing({ house, value, places }: Crossing, say: Phrases, struck: Struck[]): Wording {
  const victims = say.losers(struck);
  const confined = `Dans ${say.house(house)}, ${say.confined(value, places)}`;
  return {
    idea: `Cherchez ${say.whereFor(value)} dans ${say.house(house)}, puis une case que toutes ces places excluent.`,
    text: `${confined}. Chacune de ces cases partage une ligne, une colonne ou une région avec ${victims}, donc ${say.losses(struck)}.`,
    brief: `${confined}, et chacune de ces places exclut ${say.a(value)} en ${victims}.`,
  };
}

function leftovers(facts: Leftovers, say: Phrases, struck: Struck[]): Wording {
  const { innies, outies, from, holder } = facts;
  const lines = areaInWords(facts.lines, say);
  const count = facts.regions.length;
  const regions = count > 1 ? `les ${inWords(count)} régions qui en couvrent` : 'la région qui en couvre';
  const same = innies.length > 1 ? `contiennent les mêmes ${say.noun.word}s que` : 'a la même valeur que';
  const conclusion = holder
    ? `Le ${say.name(holder.value)} en ${say.cell(holder)} n’a qu’une place de l’autre côté, donc ${say.is(struck[0].cell, holder.value)}.`
    : `Comme ${say.lack(from, valuesIn(struck))}, ${say.losses(struck)}.`;
  const law = `${capitalized(lines)} et ${regions} l’essentiel ne diffèrent que par ${say.cells(innies)} d’un côté, et ${say.cells(outies)} de l’autre.`;
  return {
    where: `Regardez ${lines}, et les régions qui s’y trouvent.`,
    idea: 'Des rangées et autant de régions contiennent les mêmes valeurs. Cherchez les cases propres aux rangées, et celles qui sont propres aux régions.',
    text: `${law} Donc ${innies.length > 1 ? `les premières ${same} les secondes` : `la première ${same} la seconde`}. ${conclusion}`,
    brief: `Loi des restes dans ${lines} : ${say.cells(innies)} ${same} ${say.cells(outies)}. ${conclusion}`,
    lesson:
      'Des rangées contiennent les mêmes valeurs qu’un nombre égal de régions : les cases propres aux rangées reprennent donc les valeurs des cases propres aux régions.',
  };
}

export default { reasons: { regionCrossing, leftovers } } satisfies RuleReasons;

// Several singles in a sentence.

import type { House } from '../../../data/house.ts';
import { runsOfSingles, type Single, type Singles } from '../../facts/sweeps.ts';
import type { Said } from '../../wording.ts';
import { de, que } from '../grammar.ts';
import { capitalized, listInWords } from '../names.ts';
import { houseNoun } from '../rule-names.ts';
import { joinClauses, type Phrases } from './phrases.ts';

/** "le 5 de la ligne 2". */
function ownedBy({ value, house }: Single, say: Phrases): string {
  return `${say.one(value)} ${de(say.house(house as House))}`;
}

/** "le 5 de la ligne 2 ne peut aller qu’en L2C4 et le 5 de la ligne 3 qu’en L3C1". */
function onlyPlaces(singles: readonly Single[], say: Phrases): string {
  const [verb, next] = singles.some(({ value }) => say.isMany(value))
    ? ['va forcément en', 'en']
    : ['ne peut aller qu’en', 'qu’en'];
  return joinClauses(
    singles.map((single, at) => `${ownedBy(single, say)} ${at === 0 ? verb : next} ${say.cell(single)}`),
  );
}

function onlyHeights(singles: readonly Single[], say: Phrases, isSequel: boolean): string {
  if (say.setting.letterOf) {
    const fits = singles.map(
      (single, at) => `${say.a(single.value)} ${at === 0 ? 'convient ' : ''}en ${say.cell(single)}`,
    );
    return `Seul ${fits.join(', puis seul ')}.`;
  }
  return `${isSequel ? 'Ensuite' : 'Par élimination'}, ${listInWords(singles.map((single) => say.is(single, single.value)))}.`;
}

export function singlesInWords({ singles, role, overlooked }: Singles, say: Phrases): Said {
  const [first] = singles;
  const cell = say.cell(first);
  const about = first.house
    ? {
        where: `Regardez ${say.house(first.house)}.`,
        idea: `${capitalized(say.whereFor(first.value))} dans ${say.house(first.house)} ?`,
      }
    : { where: `Regardez ${cell}.`, idea: `Cherchez les ${say.noun.word}s encore possibles en ${cell}.` };
  const houses = overlooked.map((kind) => `les ${houseNoun(kind).word}s`);
  if (role === 'result') {
    const left = first.house ? `${cell} pour ${ownedBy(first, say)}` : `${say.one(first.value)} pour ${cell}`;
    return {
      ...about,
      text: `${houses.length > 0 ? `Compte tenu ${listInWords(houses.map(de))}, il` : 'Il'} ne reste ${que(left)}.`,
      isMinor: true,
      isSequel: true,
    };
  }
  const sentences = runsOfSingles(singles).map((run, at) => {
    const isSequel = at > 0 || role === 'sequel';
    return run[0].house
      ? capitalized(`${isSequel ? 'dès lors, ' : ''}${onlyPlaces(run, say)}.`)
      : onlyHeights(run, say, role === 'sequel');
  });
  return {
    ...about,
    text: [...(houses.length > 0 ? [`N’oubliez pas ${listInWords(houses)}.`] : []), ...sentences].join(' '),
    isMinor: role === 'sequel',
    isSequel: role === 'sequel',
  };
}

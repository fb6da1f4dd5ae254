// Several singles in a sentence.

import type { House } from '../../../data/house.ts';
import { PARK } from '../../../data/puzzle.ts';
import { runsOfSingles, type Single, type Singles } from '../../facts/sweeps.ts';
import type { Said } from '../../wording.ts';
import { capitalized, listInWords } from '../names.ts';
import { houseNoun } from '../rule-names.ts';
import { joinClauses, type Phrases } from './phrases.ts';

/** "the 5 of row 2". */
function ownedBy({ value, house }: Single, say: Phrases): string {
  return `${value === PARK && say.setting.parks > 1 ? 'a park' : say.the(value)} of ${say.house(house as House)}`;
}

/** "the 5 of row 2 can only go in r2c4, and the 5 of row 3 in r3c1". */
function onlyPlaces(singles: readonly Single[], say: Phrases): string {
  const clauses = singles.map((single, at) => {
    const verb = single.value === PARK && say.setting.parks > 1 ? 'must go' : 'can only go';
    return `${ownedBy(single, say)} ${at === 0 ? `${verb} ` : ''}in ${say.cell(single)}`;
  });
  return joinClauses(clauses);
}

function onlyHeights(singles: readonly Single[], say: Phrases, isSequel: boolean): string {
  if (say.setting.letterOf) {
    const fits = singles.map(
      (single, at) => `${say.a(single.value)} ${at === 0 ? 'fits ' : ''}in ${say.cell(single)}`,
    );
    return `Only ${fits.join(', then only ')}.`;
  }
  const marks = singles.map((single) => `${say.cell(single)} is ${say.height(single.value)}`);
  return `${isSequel ? 'Then' : 'By elimination,'} ${listInWords(marks)}.`;
}

export function singlesInWords({ singles, role, overlooked }: Singles, say: Phrases): Said {
  const [first] = singles;
  const cell = say.cell(first);
  const about = first.house
    ? {
        where: `Look at ${say.house(first.house)}.`,
        idea: `Where in ${say.house(first.house)} can ${say.the(first.value)} go?`,
      }
    : { where: `Look at ${cell}.`, idea: `See which ${say.noun}s ${cell} can still hold.` };
  const houses = listInWords(overlooked.map((kind) => `${houseNoun(kind)}s`));
  if (role === 'result') {
    const left = first.house
      ? `${cell} for ${ownedBy(first, say)}`
      : `${say.height(first.value)} for ${cell}`;
    return {
      ...about,
      text: `That leaves ${left}${houses && `, given the ${houses}`}.`,
      isMinor: true,
      isSequel: true,
    };
  }
  const sentences = runsOfSingles(singles).map((run, at) => {
    const isSequel = at > 0 || role === 'sequel';
    return run[0].house
      ? capitalized(`${isSequel ? 'now ' : ''}${onlyPlaces(run, say)}.`)
      : onlyHeights(run, say, role === 'sequel');
  });
  return {
    ...about,
    text: [...(houses ? [`Mind the ${houses}.`] : []), ...sentences].join(' '),
    isMinor: role === 'sequel',
    isSequel: role === 'sequel',
  };
}

// Several singles in a sentence.

import type { House } from '../../../data/house.ts';
import { PARK } from '../../../data/puzzle.ts';
import { runsOfSingles, type Single, type Singles } from '../../facts/sweeps.ts';
import type { Said } from '../../wording.ts';
import { shortList } from '../names.ts';
import { houseNoun } from '../rule-names.ts';
import { lookAt, type Phrases } from './phrases.ts';

const isOneOfParks = ({ value }: Single, say: Phrases): boolean => value === PARK && say.setting.parks > 1;

/** 「2行目の5は2行4列」 */
function placed(single: Single, say: Phrases): string {
  const value = isOneOfParks(single, say) ? '公園の1つ' : say.height(single.value);
  return `${say.house(single.house as House)}の${value}は${say.cell(single)}`;
}

function onlyPlaces(singles: readonly Single[], say: Phrases): string {
  const verb = singles.some((single) => isOneOfParks(single, say)) ? '決まります' : 'しか入りません';
  return `${singles.map((single) => `${placed(single, say)}に`).join('、')}${verb}。`;
}

export function singlesInWords({ singles, role, overlooked }: Singles, say: Phrases): Said {
  const [first] = singles;
  const cell = say.cell(first);
  const about = first.house
    ? {
        where: lookAt(say.house(first.house)),
        idea: `${say.house(first.house)}で${say.height(first.value)}が入るのはどこでしょう？`,
      }
    : { where: lookAt(cell), idea: `${cell}にまだ入れられる${say.noun}を調べましょう。` };
  const houses = shortList(overlooked.map(houseNoun));
  if (role === 'result') {
    const left = first.house ? `${placed(first, say)}に決まります` : say.decided([first]);
    return {
      ...about,
      text: `${houses ? `${houses}も考えると` : 'これで'}、${left}。`,
      isMinor: true,
      isSequel: true,
    };
  }
  const sentences = runsOfSingles(singles).map((run, at) => {
    const link = at > 0 ? (at % 2 === 1 ? '続いて、' : 'さらに、') : role === 'sequel' ? 'すると、' : '';
    return link + (run[0].house ? onlyPlaces(run, say) : `消去法で${say.decided(run)}。`);
  });
  return {
    ...about,
    text: [...(houses ? [`${houses}にも注意します。`] : []), ...sentences].join(''),
    isMinor: role === 'sequel',
    isSequel: role === 'sequel',
  };
}

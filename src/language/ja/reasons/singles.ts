import type { Struck } from '../../../data/facts.ts';
import { PARK } from '../../../data/puzzle.ts';
import type { Exclusion, HiddenSingle, NakedSingle } from '../../facts/singles.ts';
import type { Wording } from '../../wording.ts';
import { shortList } from '../names.ts';
import { houseNoun } from '../rule-names.ts';
import { lookAt, type Phrases } from './phrases.ts';

export function nakedSingle({ cell, value, taken, ruledOut }: NakedSingle, say: Phrases): Wording {
  const held = taken.map(({ house, values }) => {
    const parksLast = values.toSorted((a, b) => Number(a === PARK) - Number(b === PARK));
    return `${say.house(house)}には${shortList(parksLast.map((each) => say.all(each)))}が`;
  });
  const ending = ruledOut.length > 0 ? `あり、${say.heights(ruledOut)}はすでに消えています` : 'あります';
  return {
    where: lookAt(say.cell(cell)),
    idea: `${say.cell(cell)}にまだ入れられる${say.noun}を数えましょう。`,
    text: `${held.length > 0 ? `${held.join('、')}${ending}。` : ''}残る候補は1つなので、${say.decided([{ ...cell, value }])}。`,
  };
}

export function exclusion({ house, value, holders }: Exclusion, say: Phrases, struck: Struck[]): Wording {
  return {
    idea:
      value === PARK
        ? `${say.house(house)}には、これ以上公園を置けません。`
        : `1つの${houseNoun(house.kind)}に、同じ${say.noun}は2回入りません。`,
    text: `${say.house(house)}の${say.all(value)}は${say.cells(holders)}にあるので、${say.losses(struck)}。`,
  };
}

export function hiddenSingle(facts: HiddenSingle, say: Phrases): Wording {
  const { house, value, places, blockers, missed } = facts;
  const [name, height] = [say.house(house), say.height(value)];
  const idea = `${name}で${height}が入るのはどこでしょう？`;
  if (places.length > 1) {
    return {
      idea,
      text: `${name}には${say.all(value)}が必要ですが、公園にできるのは${say.cells(places)}だけです。これらはすべて公園に決まります。`,
    };
  }
  const result = say.decided([{ ...places[0], value }]);
  if (blockers.length === 0)
    return { idea, text: `${name}には、ほかに${height}の入るマスがないので、${result}。` };
  const gone = missed.length > 0 ? `${say.cells(missed)}の候補からはすでに消えていて、` : '';
  return {
    idea,
    text: `${name}にも${height}が必要です。${gone}ほかの空きマスには、${say.cells(blockers)}の${height}があるため入りません。よって、${result}。`,
  };
}

// Pairs and larger subsets, overlaps of houses, and wings.

import type { Struck } from '../../../data/facts.ts';
import type { Overlap, Subset, Wing } from '../../facts/groups.ts';
import type { Wording } from '../../wording.ts';
import { houseNoun } from '../rule-names.ts';
import { byCases, lookAt, type Phrases } from './phrases.ts';

export function nakedSubset({ house, cells, values }: Subset, say: Phrases, struck: Struck[]): Wording {
  const size = cells.length;
  const confined = `${say.house(house)}の${say.cells(cells)}には、${say.heights(values)}しか入りません。`;
  return {
    idea: `${say.house(house)}で、候補が合わせて${size}種類しかない${size}マスを探しましょう。`,
    text: `${confined}この${size}マスでそれらを使い切るので、${say.losses(struck)}。`,
    brief: `${say.house(house)}では${say.cells(cells)}の${size}マスで${say.heights(values)}を使い切るので、${say.losses(struck)}。`,
  };
}

export function hiddenSubset({ house, cells, values }: Subset, say: Phrases, struck: Struck[]): Wording {
  const size = cells.length;
  const confined = `${say.house(house)}で${say.heights(values)}が入るのは、${say.cells(cells)}だけです。`;
  return {
    idea: `${say.house(house)}で、入る場所が合わせて${size}マスしかない${size}つの${say.noun}を探しましょう。`,
    text: `${confined}この${size}マスはそれらで埋まるので、${say.losses(struck)}。`,
    brief: `${confined}この${size}マスに、ほかの${say.noun}は入りません。`,
  };
}

export function overlap({ house, other, value, places }: Overlap, say: Phrases, struck: Struck[]): Wording {
  const [here, there, height] = [say.house(house), say.house(other), say.height(value)];
  return {
    where: lookAt(`${here}と${there}が重なるところ`),
    idea: `${here}で${height}が入る場所を調べ、${there}への影響を考えましょう。`,
    text: `${here}の${height}は、${say.cells(places, 'or')}に入ります。${places.length === 2 ? 'どちら' : 'どこ'}に入っても${there}の${height}を兼ねるので、${say.losses(struck)}。`,
    brief: `${here}の${height}は必ず${there}に入るので、${say.losses(struck)}。`,
  };
}

export function wing(facts: Wing, say: Phrases, struck: Struck[]): Wording {
  const { pivot, pivotValues, tips, value, takers, ties } = facts;
  const height = say.height(value);
  const cases = tips.map(({ cell, kind, other }) => {
    const both = say.heights(
      [value, other].sort((a, b) => a - b),
      'or',
    );
    return `${say.height(other)}なら、同じ${houseNoun(kind)}の${say.cell(cell)}（${both}）が${height}になります。`;
  });
  const victims = struck.map(({ cell }, at) => `${say.cell(cell)}は${say.ties(ties[at])}に`);
  const opening = `${say.holds({ cell: pivot, values: pivotValues })}です。`;
  const isTaker = takers.length > tips.length;
  const forced = tips.map(({ cell, other }) => `${say.height(other)}なら${say.cell(cell)}が`);
  return {
    where: lookAt(say.cells([pivot, ...tips.map(({ cell }) => cell)])),
    idea: `${say.cell(pivot)}の候補を1つずつ試し、どの場合にも現れる${say.noun}を探しましょう。`,
    text: byCases(
      opening,
      [...cases, ...(isTaker ? [`それ以外なら、このマス自身が${height}です。`] : [])],
      `つまり、${say.cells(takers, 'or')}が${height}です。${victims.join('、')}あるので、${say.losses(struck)}。`,
    ),
    brief: `${opening}${forced.join('、')}${height}になります。${isTaker ? 'どの' : 'どちらの'}場合も、${say.losses(struck)}。`,
  };
}

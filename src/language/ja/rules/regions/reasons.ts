import type { Struck } from '../../../../data/facts.ts';
import type { Crossing, Leftovers } from '../../../facts/rules/regions.ts';
import { cellsIn, valuesIn } from '../../../facts/struck.ts';
import type { Wording } from '../../../wording.ts';
import { areaInWords } from '../../reasons/areas.ts';
import { lookAt, type Phrases, type RuleReasons } from '../../reasons/phrases.ts';

function regionCrossing({ house, value, places }: Crossing, say: Phrases, struck: Struck[]): Wording {
  const height = say.height(value);
  const confined = `${say.house(house)}の${height}は、${say.cells(places, 'or')}に入ります。`;
  return {
    idea: `${say.house(house)}で${height}が入る場所を調べ、どこに入っても${height}が消えるマスを探しましょう。`,
    text: `${confined}どれも${say.cells(cellsIn(struck))}と同じ行・列・エリアのいずれかにあるので、${say.losses(struck)}。`,
    brief: `${confined}どこに入っても、${say.losses(struck)}。`,
  };
}

function leftovers(facts: Leftovers, say: Phrases, struck: Struck[]): Wording {
  const { innies, outies, from, holder, regions } = facts;
  const lines = areaInWords(facts.lines, say);
  const same = `同じ${say.noun}${innies.length > 1 ? 'の組' : ''}が入ります。`;
  const conclusion = holder
    ? `${say.cell(holder)}の${say.height(holder.value)}がもう一方で入る場所は1つなので、${say.decided([{ ...struck[0].cell, value: holder.value }])}。`
    : `${say.cells(from)}に${say.heights(valuesIn(struck))}は入らないので、${say.losses(struck)}。`;
  return {
    where: lookAt(`${lines}と、そこに重なるエリア`),
    idea: '何本かの行（列）と、同じ数のエリアには、全体として同じものが入ります。片方だけに含まれるマスを探しましょう。',
    text: `${lines}と、そこをほぼ覆う${regions.length}つのエリアを比べると、${say.cells(innies)}が覆われず、${say.cells(outies)}がはみ出しています。そのため、覆われない部分とはみ出した部分には${same}${conclusion}`,
    brief: `${lines}にはみ出しの法則を使うと、「${say.cells(innies)}」と「${say.cells(outies)}」には${same}${conclusion}`,
    lesson:
      '何本かの行（列）と、同じ数のエリアには、全体として同じものが入ります。そのため、行（列）だけに含まれるマスと、エリアだけに含まれるマスの中身は一致します。',
  };
}

export default { reasons: { regionCrossing, leftovers } } satisfies RuleReasons;

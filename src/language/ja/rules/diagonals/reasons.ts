import type { Struck } from '../../../../data/facts.ts';
import type { Crossing } from '../../../facts/rules/diagonals.ts';
import type { Wording } from '../../../wording.ts';
import type { Phrases, RuleReasons } from '../../reasons/phrases.ts';

function diagonalCrossing({ house, value, places }: Crossing, say: Phrases, struck: Struck[]): Wording {
  const cells = places.map(({ cell }) => cell);
  const [height, victim] = [say.height(value), say.cell(struck[0].cell)];
  const confined = `${say.house(house)}の${height}は、${say.cells(cells, 'or')}に入ります。`;
  return {
    idea: `${say.house(house)}で${height}が入る場所を調べ、そのすべてと同じ並びにあるマスを探しましょう。`,
    text: `${confined}${victim}は、${say.ties(places)}にあります。${height}がどこに入っても、${say.losses(struck)}。`,
    brief: `${confined}どれも${victim}と同じ並びにあるので、${say.losses(struck)}。`,
  };
}

export default { reasons: { diagonalCrossing } } satisfies RuleReasons;

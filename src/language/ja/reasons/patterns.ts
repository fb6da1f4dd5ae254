// Finned fish, almost locked sets, and the patterns that rest on there being one solution.
import type { Struck } from '../../../data/facts.ts';
import { inReadingOrder } from '../../../data/marking.ts';
import type { Cell } from '../../../data/puzzle.ts';
import type { AlsXz, FinnedFish, UniqueRectangle } from '../../facts/patterns.ts';
import type { Wording } from '../../wording.ts';
import { shortList } from '../names.ts';
import { houseNoun } from '../rule-names.ts';
import { named, oneOf } from './links.ts';
import { lookAt, type Phrases } from './phrases.ts';

export function finnedFish(fish: FinnedFish, say: Phrases, struck: Struck[]): Wording {
  const { technique, value, bases, covers, fins } = fish;
  const [height, base, cover] = [say.height(value), houseNoun(bases[0].kind), houseNoun(covers[0].kind)];
  return named(technique, {
    where: lookAt(say.houses(bases)),
    idea: `わずかなはみ出しを除けば、${height}が入るのは${covers.length}つの${cover}だけです。はみ出しに入っても入らなくても言えることを探しましょう。`,
    text: `${say.houses(bases)}の${height}が入るのは、${say.houses(covers)}、またはフィン（${say.cells(fins)}）だけです。フィンに${height}が入らなければ、これらの${base}で${covers.length}つの${cover}の${height}を使い切ります。フィンに入っても入らなくても、${say.losses(struck)}。`,
  });
}

export function alsXz({ sets, x, z }: AlsXz, say: Phrases, struck: Struck[]): Wording {
  const [one, other] = sets.map(({ cells, values }) =>
    cells.length === 1
      ? `${say.cells(cells)}には${say.heights(values, 'or')}が`
      : `${say.cells(cells)}には${say.heights(values)}のうち${cells.length}つが`,
  );
  const places = sets.map(({ cells, house }) => (cells.length === 1 ? say.cells(cells) : say.house(house)));
  const height = say.height(x.value);
  return named('als-xz', {
    where: lookAt(shortList([...new Set(places)])),
    idea: '候補の種類がマスの数より1つだけ多い組を、2つ探しましょう。両方の組には入れられない候補が鍵です。',
    text: `2つの組を考えます。${one}、${other}入ります。${height}の場所（${say.cells(x.cells)}）は両立しないので、${height}を使えるのは片方の組だけです。使わない組には、残りの候補がすべて入ります。つまり、${oneOf(z, say, struck)}。`,
  });
}

function wayOut({ corners, pair, roof, way }: UniqueRectangle, say: Phrases, struck: Struck[]): string {
  const one = say.cells(roof, 'or');
  if (way.kind === 'corner') return `${one}以外の3マスにはほかの候補がないので、${say.losses(struck)}。`;
  if (way.kind === 'extra') {
    const spot = { cells: roof, value: way.value };
    return `ほかの候補は${say.height(way.value)}だけです。つまり、${oneOf(spot, say, struck)}。`;
  }
  if (way.kind === 'subset')
    return `そのため${one}には別の${say.noun}が入り、${say.cells(way.partners)}と合わせて${say.house(way.house)}の${say.heights(way.values)}を使い切ります。よって、${say.losses(struck)}。`;
  const floor = corners.filter(
    (corner) => !roof.some(({ row, col }) => row === corner.row && col === corner.col),
  );
  const [locked, other] = [say.height(way.value), say.height(pair[0] === way.value ? pair[1] : pair[0])];
  const houses = say.houses(way.houses);
  return way.houses.length > 1
    ? `${say.cell(corners[2])}が${other}だと、${houses}の${locked}は両どなりの角にしか入らず、${say.cell(corners[0])}は${other}になって、この形ができてしまいます。よって、${say.losses(struck)}。`
    : `${say.cells(floor)}にはほかの候補がなく、${houses}の${locked}は${one}に入ります。そのもう一方を${other}にはできないので、${say.losses(struck)}。`;
}

export function uniqueRectangle(rectangle: UniqueRectangle, say: Phrases, struck: Struck[]): Wording {
  const corners = say.cells(rectangle.corners.toSorted(inReadingOrder));
  const pair = say.heights(rectangle.pair);
  return named('unique-rectangle', {
    where: lookAt(corners),
    idea: `解は1つなので、この4マスが入れ替えのきく${pair}だけで埋まることはありません。それを防ぐ方法を考えましょう。`,
    text: `${corners}が${pair}だけで埋まると、入れ替えて別の解が作れますが、この問題の解は1つだけです。${wayOut(rectangle, say, struck)}`,
  });
}

export function bugPlusOne({ cell, value }: { cell: Cell; value: number }, say: Phrases): Wording {
  const name = say.cell(cell);
  return named('bug-plus-one', {
    where: lookAt(`候補が3つある唯一のマス、${name}`),
    idea: 'どの候補も2つずつの組になってしまうと、解は1つに決まりません。余っている候補を探しましょう。',
    text: `${name}の${say.height(value)}を除くと、どの空きマスも候補が2つ、どの候補も各行・各列などで入る場所が2つずつになります。これでは、すべてのマスでもう一方の候補を選ぶと別の解ができてしまいます。よって、${say.decided([{ ...cell, value }])}。`,
  });
}

// Chains of strong and weak links, and the short ones that have names.
import type { Struck } from '../../../data/facts.ts';
import type { House } from '../../../data/house.ts';
import type { TechniqueId } from '../../../data/techniques.ts';
import type { Chain, Spot, Stride } from '../../facts/links.ts';
import type { Wording } from '../../wording.ts';
import { shortList } from '../names.ts';
import TITLES from '../techniques.ts';
import { lookAt, type Phrases } from './phrases.ts';

function holds({ cells, value }: Spot, say: Phrases): string {
  return `${say.cells(cells, 'or')}が${say.height(value)}`;
}

/** 「1行1列か8行4列が5です。どちらにしても、1行4列に5は入りません」 */
export function oneOf(spot: Spot, say: Phrases, struck: readonly Struck[]): string {
  return `${holds(spot, say)}です。${spot.cells.length > 2 ? 'いずれ' : 'どちら'}にしても、${say.losses(struck)}`;
}

/** A wording that names its technique in a walkthrough, where no title stands above it. */
export function named(technique: TechniqueId, wording: Wording): Wording {
  return { ...wording, brief: `${TITLES[technique]}を使います。${wording.text}` };
}

function conclusion(strides: readonly Stride[], say: Phrases, struck: readonly Struck[]): string {
  const [first, last] = [strides[0].from, strides[strides.length - 1].to];
  if (first.value !== last.value)
    return `つまり、${holds(first, say)}、または${holds(last, say)}です。どちらにしても、${say.losses(struck)}。`;
  return `つまり、${oneOf({ cells: [...first.cells, ...last.cells], value: first.value }, say, struck)}。`;
}

function housesOf(strides: readonly Stride[], say: Phrases): string[] {
  return strides.flatMap(({ house }) => (house ? say.house(house) : []));
}

function placesOf({ from, to }: Stride, say: Phrases): string {
  return say.cells([...from.cells, ...to.cells], 'or');
}

/** `joint` is the house that the two inner ends share. */
export function twoLinks(
  { technique, strides, joint }: Chain & { joint?: House },
  say: Phrases,
  struck: Struck[],
): Wording {
  const [one, other] = strides;
  const { value } = one.from;
  const height = say.height(value);
  const houses = housesOf(strides, say);
  const outer = { cells: [...one.from.cells, ...other.to.cells], value };
  const clash = joint
    ? `${say.cells([...one.to.cells, ...other.from.cells])}は同じ${say.house(joint)}にあるので、${height}になれるのは1マスまでです`
    : `「${say.cells(one.to.cells, 'or')}」と「${say.cells(other.from.cells, 'or')}」の両方に${height}を入れることはできません`;
  return named(technique, {
    where: lookAt(shortList(houses)),
    idea: `それぞれで${height}が入る場所を調べ、両立しない組を探しましょう。`,
    text: `${houses[0]}の${height}は${placesOf(one, say)}に、${houses[1]}の${height}は${placesOf(other, say)}に入ります。${clash}。よって、反対の端の${oneOf(outer, say, struck)}。`,
  });
}

export function wWing({ strides }: Pick<Chain, 'strides'>, say: Phrases, struck: Struck[]): Wording {
  const [one, bridge, other] = strides;
  const ends = say.cells([...one.from.cells, ...other.from.cells]);
  const pair = say.heights(
    [one.from.value, one.to.value].sort((a, b) => a - b),
    'or',
  );
  const [house] = housesOf(strides, say);
  const shared = say.height(bridge.from.value);
  return named('w-wing', {
    where: lookAt(`${ends}、そして${house}`),
    idea: `この2マスの候補は同じ2つです。両方とも${shared}にできるか考えましょう。`,
    text: `${ends}は、どちらも${pair}です。両方を${shared}にすると、${house}の${shared}（${placesOf(bridge, say)}）の入る場所がなくなります。${conclusion(strides, say, struck)}`,
  });
}

export function colouring({ strides }: Pick<Chain, 'strides'>, say: Phrases, struck: Struck[]): Wording {
  const { value } = strides[0].from;
  const height = say.height(value);
  const path = strides.flatMap(({ from, to }) => [...from.cells, ...to.cells]);
  const ends = { cells: [path[0], path[path.length - 1]], value };
  const [odd, even] = [0, 1].map((colour) => say.cells(path.filter((_, at) => at % 2 === colour)));
  return named('colouring', {
    where: lookAt(`${height}が入る場所`),
    idea: `${height}の場所が2つしかないところを、2色で塗り分けましょう。どちらか一方の色がすべて正解になります。`,
    text: `${path.map((cell) => say.cell(cell)).join('→')}とたどります。矢印で結んだ2マスは、その行や列などでほかに${height}の入る場所がないので、必ず片方だけが${height}です。${height}が入るのは「${odd}」か「${even}」のどちらかの組です。つまり、${oneOf(ends, say, struck)}。`,
  });
}

/** What a strong link gives once its first end is known to be false, with the two choices that it had. */
function strideInWords(stride: Stride, say: Phrases): string {
  const { from, to, house } = stride;
  return house
    ? `${say.house(house)}の${say.height(to.value)}（${placesOf(stride, say)}）は${say.cells(to.cells, 'or')}`
    : `${say.cells(to.cells)}（${say.heights([from.value, to.value], 'or')}）は${say.height(to.value)}`;
}

export function linkChain({ technique, strides }: Chain, say: Phrases, struck: Struck[]): Wording {
  const [{ from, to, house }, ...rest] = strides;
  const start = say.cells(from.cells);
  const first = house
    ? `${say.house(house)}の${say.height(from.value)}は${placesOf(strides[0], say)}に入ります。${say.cells(to.cells, 'or')}なら`
    : `${start}は${say.heights([from.value, to.value], 'or')}です。${say.height(to.value)}なら`;
  return named(technique, {
    where: lookAt(start),
    idea: `${start}に${say.height(from.value)}が入らないとして、残る選択肢を順にたどってみましょう。`,
    text: `${first}、${rest.map((stride) => strideInWords(stride, say)).join('、')}になります。${conclusion(strides, say, struck)}`,
  });
}

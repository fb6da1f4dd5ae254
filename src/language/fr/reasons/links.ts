// Chains of strong and weak links, and the short ones that have names.
import type { Struck } from '../../../data/facts.ts';
import type { House } from '../../../data/house.ts';
import type { TechniqueId } from '../../../data/techniques.ts';
import type { Chain, Spot, Stride } from '../../facts/links.ts';
import type { Wording } from '../../wording.ts';
import { de } from '../grammar.ts';
import { capitalized, listInWords } from '../names.ts';
import TITLES from '../techniques.ts';
import { joinClauses, type Phrases } from './phrases.ts';

function eitherWay({ cells }: Pick<Spot, 'cells'>, say: Phrases, struck: readonly Struck[]): string {
  return `Dans ${cells.length > 2 ? 'tous les' : 'les deux'} cas, ${say.losses(struck)}`;
}

/** "L1C1 ou L8C4 vaut 5. Dans les deux cas, L1C4 ne vaut pas 5". */
export function oneOf(spot: Spot, say: Phrases, struck: readonly Struck[]): string {
  return `${holds(spot, say)}. ${eitherWay(spot, say, struck)}`;
}

/** A wording that names its technique in a walkthrough, where no title stands above it. */
export function named(technique: TechniqueId, wording: Wording): Wording {
  return { ...wording, brief: `${TITLES[technique]}. ${wording.text}` };
}

function holds({ cells, value }: Spot, say: Phrases): string {
  return `${say.cells(cells, 'or')} ${say.be([value])}`;
}

function conclusion(strides: readonly Stride[], say: Phrases, struck: readonly Struck[]): string {
  const [first, last] = [strides[0].from, strides[strides.length - 1].to];
  if (first.value !== last.value)
    return `Donc ${holds(first, say)}, ou bien ${holds(last, say)}. Dans les deux cas, ${say.losses(struck)}.`;
  return `Donc ${oneOf({ cells: [...first.cells, ...last.cells], value: first.value }, say, struck)}.`;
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
  const houses = housesOf(strides, say);
  const outer = { cells: [...one.from.cells, ...other.to.cells] };
  const clash = joint
    ? `Comme ${say.cells([...one.to.cells, ...other.from.cells])} sont dans ${say.house(joint)}, au plus une de ces cases ${say.be([value])}`
    : `Il ne peut pas être à la fois en ${say.cells(one.to.cells, 'or')} et en ${say.cells(other.from.cells, 'or')}`;
  return named(technique, {
    where: `Regardez ${listInWords(houses)}.`,
    idea: `Cherchez ${say.whereFor(value)} dans chacune de ces deux zones, et lesquelles de ces places s’excluent.`,
    text: `${capitalized(say.the(value))} ${de(houses[0])} est en ${placesOf(one, say)}, et celui ${de(houses[1])} en ${placesOf(other, say)}. ${clash} : il y a donc ${say.a(value)} à une extrémité, en ${say.cells(outer.cells, 'or')}. ${eitherWay(outer, say, struck)}.`,
  });
}

export function wWing({ strides }: Pick<Chain, 'strides'>, say: Phrases, struck: Struck[]): Wording {
  const [one, bridge, other] = strides;
  const [left, right] = [one, other].map(({ from }) => say.cells(from.cells));
  const pair = [one.from.value, one.to.value].sort((a, b) => a - b);
  const [house] = housesOf(strides, say);
  const { value } = bridge.from;
  return named('w-wing', {
    where: `Regardez ${left}, ${right} et ${house}.`,
    idea: `Les deux cases ont les deux mêmes candidats. Peuvent-elles ${say.be([value], 'infinitive')} toutes les deux ?`,
    text: `Les cases ${left} et ${right} ${say.be(pair, 'plural')}. Elles ne peuvent pas ${say.be([value], 'infinitive')} toutes les deux : ${house}, qui a ${say.its(value)} en ${placesOf(bridge, say)}, n’en aurait plus. ${conclusion(strides, say, struck)}`,
  });
}

export function colouring({ strides }: Pick<Chain, 'strides'>, say: Phrases, struck: Struck[]): Wording {
  const { value } = strides[0].from;
  const path = strides.flatMap(({ from, to }) => [...from.cells, ...to.cells]);
  const ends = { cells: [path[0], path[path.length - 1]], value };
  const [odd, even] = [0, 1].map((colour) => say.cells(path.filter((_, at) => at % 2 === colour)));
  return named('colouring', {
    where: `Regardez ${say.whereFor(value)}.`,
    idea: `Partout où ${say.the(value)} n’a que deux places, donnez-leur deux couleurs différentes. L’une des couleurs est la bonne d’un bout à l’autre.`,
    text: `Dans la chaîne ${path.map((cell) => say.cell(cell)).join('–')}, deux cases consécutives contiennent toujours ${say.a(value)} et un seul, faute d’une troisième place. ${capitalized(say.the(value))} est soit en ${odd}, soit en ${even}. Donc ${oneOf(ends, say, struck)}.`,
  });
}

/** What a strong link gives once its first end is known to be false, with the two choices that it had. */
function strideInWords(stride: Stride, say: Phrases): string {
  const { from, to, house } = stride;
  return house
    ? `${say.the(to.value)} ${de(say.house(house))} (${placesOf(stride, say)}) est en ${say.cells(to.cells, 'or')}`
    : `${say.cells(to.cells)} (${say.heights([from.value, to.value], 'or')}) ${say.be([to.value])}`;
}

export function linkChain({ technique, strides }: Chain, say: Phrases, struck: Struck[]): Wording {
  const [{ from, to, house }, ...rest] = strides;
  const start = say.cells(from.cells);
  const first = house
    ? `${capitalized(say.the(from.value))} ${de(say.house(house))} est en ${placesOf(strides[0], say)}. S’il est en ${say.cells(to.cells, 'or')}`
    : `La case ${start} ${say.be([from.value, to.value])}. Si elle ${say.be([to.value])}`;
  const then = joinClauses(rest.map((stride) => strideInWords(stride, say)));
  return named(technique, {
    where: `Regardez ${start}.`,
    idea: `Voyez ce qui se passe si ${say.lack(from.cells, [from.value])}, en prenant chaque fois le seul choix qui reste.`,
    text: `${first}, alors ${then}. ${conclusion(strides, say, struck)}`,
  });
}

// Chains of strong and weak links, and the short ones that have names.
import type { Struck } from '../../../data/facts.ts';
import type { House } from '../../../data/house.ts';
import type { TechniqueId } from '../../../data/techniques.ts';
import type { Chain, Spot, Stride } from '../../facts/links.ts';
import type { Wording } from '../../wording.ts';
import { capitalized, listInWords } from '../names.ts';
import TITLES from '../techniques.ts';
import { type Clause, following, plain } from './clauses.ts';
import type { Phrases } from './phrases.ts';

function eitherWay({ cells }: Pick<Spot, 'cells'>, say: Phrases, struck: readonly Struck[]): string {
  return `${cells.length > 2 ? 'In jedem Fall' : 'So oder so'} ${say.losses(struck)}.`;
}

function holds({ cells, value }: Spot, say: Phrases): string {
  return `${say.cells(cells, 'oder')} ${say.a(value)}`;
}

/** "Also ist Z1S1 oder Z8S4 eine 5. So oder so entfällt die 5 in Z1S4." */
export function oneOf(spot: Spot, say: Phrases, struck: readonly Struck[]): string {
  return `Also ist ${holds(spot, say)}. ${eitherWay(spot, say, struck)}`;
}

/** A wording that names its technique in a walkthrough, where no title stands above it. */
export function named(technique: TechniqueId, wording: Wording): Wording {
  return { ...wording, brief: `${TITLES[technique]}. ${wording.text}` };
}

function conclusion(strides: readonly Stride[], say: Phrases, struck: readonly Struck[]): string {
  const [first, last] = [strides[0].from, strides[strides.length - 1].to];
  if (first.value !== last.value)
    return `Also ist ${holds(first, say)} oder ${holds(last, say)}. So oder so ${say.losses(struck)}.`;
  return oneOf({ cells: [...first.cells, ...last.cells], value: first.value }, say, struck);
}

function housesOf(strides: readonly Stride[]): House[] {
  return strides.flatMap(({ house }) => house ?? []);
}

function placesOf({ from, to }: Stride, say: Phrases): string {
  return say.cells([...from.cells, ...to.cells], 'oder');
}

/** `joint` is the house that the two inner ends share. */
export function twoLinks(
  { technique, strides, joint }: Chain & { joint?: House },
  say: Phrases,
  struck: Struck[],
): Wording {
  const [one, other] = strides;
  const { value } = one.from;
  const houses = housesOf(strides);
  const inner = [...one.to.cells, ...other.from.cells];
  const outer = { cells: [...one.from.cells, ...other.to.cells] };
  const clash = joint
    ? `Da ${say.cells(inner)} ${say.in(joint)} liegen, ist höchstens eines dieser Felder ${say.a(value)}`
    : `${capitalized(say.it(value))} kann nicht zugleich in ${say.cells(one.to.cells, 'oder')} und in ${say.cells(other.from.cells, 'oder')} stehen`;
  return named(technique, {
    where: `Schau auf ${listInWords(houses.map((house) => say.house(house)))}.`,
    idea: `Prüfe, wo ${say.the(value)} dort jeweils stehen kann und welche dieser Plätze einander ausschließen.`,
    text: `${capitalized(say.the(value))} ${say.of(houses[0])} steht in ${placesOf(one, say)}, ${say.the(value)} ${say.of(houses[1])} in ${placesOf(other, say)}. ${clash}. Also steht ${say.the(value)} an einem äußeren Ende, in ${say.cells(outer.cells, 'oder')}. ${eitherWay(outer, say, struck)}`,
  });
}

export function wWing({ strides }: Pick<Chain, 'strides'>, say: Phrases, struck: Struck[]): Wording {
  const [one, bridge, other] = strides;
  const [left, right] = [one, other].map(({ from }) => say.cells(from.cells));
  const pair = say.heights(
    [one.from.value, one.to.value].sort((a, b) => a - b),
    'oder',
  );
  const [house] = housesOf(strides);
  const { value } = bridge.from;
  return named('w-wing', {
    where: `Schau auf ${left}, ${right} und ${say.house(house)}.`,
    idea: `Die beiden Felder haben dieselben zwei Kandidaten. Prüfe, ob beide ${say.a(value)} sein können.`,
    text: `${left} und ${right} sind jeweils ${pair}. Sie können nicht beide ${say.a(value)} sein, denn dann bliebe ${say.in(house)} kein Platz dafür: Dort steht ${say.the(value)} in ${placesOf(bridge, say)}. ${conclusion(strides, say, struck)}`,
  });
}

export function colouring({ strides }: Pick<Chain, 'strides'>, say: Phrases, struck: Struck[]): Wording {
  const { value } = strides[0].from;
  const path = strides.flatMap(({ from, to }) => [...from.cells, ...to.cells]);
  const ends = { cells: [path[0], path[path.length - 1]], value };
  const [odd, even] = [0, 1].map((colour) => say.cells(path.filter((_, at) => at % 2 === colour)));
  return named('colouring', {
    where: `Schau, wo ${say.the(value)} stehen kann.`,
    idea: `Wo ${say.the(value)} nur zwei Plätze hat, färbe diese verschieden. Eine der Farben stimmt überall.`,
    text: `Entlang ${path.map((cell) => say.cell(cell)).join('–')} ist von je zwei Nachbarn genau einer ${say.a(value)}, denn einen dritten Platz gibt es dort nicht. ${capitalized(say.the(value))} steht entweder in ${odd} oder in ${even}. ${oneOf(ends, say, struck)}`,
  });
}

/** What a strong link gives once its first end is known to be false, with the two choices that it had. */
function strideInWords(stride: Stride, say: Phrases): Clause {
  const { from, to, house } = stride;
  return house
    ? [
        `${say.the(to.value)} ${say.of(house)} (${placesOf(stride, say)})`,
        'steht',
        `in ${say.cells(to.cells, 'oder')}`,
      ]
    : [`${say.cells(to.cells)} (${say.heights([from.value, to.value], 'oder')})`, 'ist', say.a(to.value)];
}

export function linkChain({ technique, strides }: Chain, say: Phrases, struck: Struck[]): Wording {
  const [{ from, to, house }, ...rest] = strides;
  const start = say.cells(from.cells);
  const first = house
    ? `${capitalized(say.the(from.value))} ${say.of(house)} steht in ${placesOf(strides[0], say)}. Steht ${say.it(from.value)} in ${say.cells(to.cells, 'oder')}`
    : `${plain(say.is(from.cells[0], from.value, to.value))}. Ist es ${say.a(to.value)}`;
  return named(technique, {
    where: `Schau auf ${start}.`,
    idea: `Prüfe, was folgt, wenn in ${start} ${say.neither([from.value])} steht, und nimm jedes Mal die einzige verbleibende Möglichkeit.`,
    text: `${first}, dann ${following(rest.map((stride) => strideInWords(stride, say)))}. ${conclusion(strides, say, struck)}`,
  });
}

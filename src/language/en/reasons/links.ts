// Chains of strong and weak links, and the short ones that have names.
import type { Struck } from '../../../data/facts.ts';
import type { House } from '../../../data/house.ts';
import type { TechniqueId } from '../../../data/techniques.ts';
import type { Chain, Spot, Stride } from '../../facts/links.ts';
import type { Wording } from '../../wording.ts';
import { capitalized, listInWords } from '../names.ts';
import TITLES from '../techniques.ts';
import { joinClauses, type Phrases } from './phrases.ts';

function eitherWay({ cells }: Pick<Spot, 'cells'>, say: Phrases, struck: readonly Struck[]): string {
  return `${cells.length > 2 ? 'Whichever it is' : 'Either way'}, ${say.losses(struck)}`;
}

/** "r1c1 or r8c4 is 5. Either way, r1c4 is not 5". */
export function oneOf(spot: Spot, say: Phrases, struck: readonly Struck[]): string {
  return `${holds(spot, say)}. ${eitherWay(spot, say, struck)}`;
}

/** A wording that names its technique in a walkthrough, where no title stands above it. */
export function named(technique: TechniqueId, wording: Wording): Wording {
  return { ...wording, brief: `${TITLES[technique]}. ${wording.text}` };
}

function holds({ cells, value }: Spot, say: Phrases): string {
  return `${say.cells(cells, 'or')} is ${say.height(value)}`;
}

function conclusion(strides: readonly Stride[], say: Phrases, struck: readonly Struck[]): string {
  const [first, last] = [strides[0].from, strides[strides.length - 1].to];
  if (first.value !== last.value)
    return `So ${holds(first, say)} or ${holds(last, say)}. Either way, ${say.losses(struck)}.`;
  const ends = { cells: [...first.cells, ...last.cells], value: first.value };
  return `So ${oneOf(ends, say, struck)}.`;
}

function housesOf(strides: readonly Stride[], say: Phrases): string[] {
  return strides.flatMap(({ house }) => (house ? say.house(house) : []));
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
  const [first, second] = strides.map(({ from, to }) => say.cells([...from.cells, ...to.cells], 'or'));
  const inner = [...one.to.cells, ...other.from.cells];
  const outer = { cells: [...one.from.cells, ...other.to.cells] };
  const clash = joint
    ? `As ${say.cells(inner)} share ${say.house(joint)}, at most one of them is ${say.height(value)}`
    : `It cannot be both in ${say.cells(one.to.cells, 'or')} and in ${say.cells(other.from.cells, 'or')}`;
  return named(technique, {
    where: `Look at ${listInWords(houses)}.`,
    idea: `See where each can have ${say.the(value)}, and which of those places rule each other out.`,
    text: `${capitalized(say.the(value))} of ${houses[0]} is in ${first}, and that of ${houses[1]} in ${second}. ${clash}, so it stands at a far end, in ${say.cells(outer.cells, 'or')}. ${eitherWay(outer, say, struck)}.`,
  });
}

export function wWing({ strides }: Pick<Chain, 'strides'>, say: Phrases, struck: Struck[]): Wording {
  const [one, bridge, other] = strides;
  const [left, right] = [one, other].map(({ from }) => say.cells(from.cells));
  const pair = say.heights(
    [one.from.value, one.to.value].sort((a, b) => a - b),
    'or',
  );
  const [house] = housesOf(strides, say);
  const shared = say.height(bridge.from.value);
  const places = say.cells([...bridge.from.cells, ...bridge.to.cells], 'or');
  return named('w-wing', {
    where: `Look at ${left}, ${right} and ${house}.`,
    idea: `The two cells have the same two candidates. See whether both can be ${shared}.`,
    text: `Cells ${left} and ${right} are each ${pair}. They cannot both be ${shared}, as that would leave ${house}, which has it in ${places}, without one. ${conclusion(strides, say, struck)}`,
  });
}

export function colouring({ strides }: Pick<Chain, 'strides'>, say: Phrases, struck: Struck[]): Wording {
  const { value } = strides[0].from;
  const path = strides.flatMap(({ from, to }) => [...from.cells, ...to.cells]);
  const ends = { cells: [path[0], path[path.length - 1]], value };
  const [odd, even] = [0, 1].map((colour) => say.cells(path.filter((_, at) => at % 2 === colour)));
  return named('colouring', {
    where: `Look at where ${say.the(value)} can go.`,
    idea: `Wherever ${say.the(value)} has just two places, give them different colours. One colour is right throughout.`,
    text: `Along ${path.map((cell) => say.cell(cell)).join('–')}, exactly one of each two neighbours is ${say.height(value)}, as it has no third place there. It stands in ${odd}, or else in ${even}. So ${oneOf(ends, say, struck)}.`,
  });
}

function placesOf({ from, to }: Stride, say: Phrases): string {
  return say.cells([...from.cells, ...to.cells], 'or');
}

/** What a strong link gives once its first end is known to be false, with the two choices that it had. */
function strideInWords(stride: Stride, say: Phrases): string {
  const { from, to, house } = stride;
  return house
    ? `${say.the(to.value)} of ${say.house(house)} (${placesOf(stride, say)}) is in ${say.cells(to.cells, 'or')}`
    : `${say.cells(to.cells)} (${say.heights([from.value, to.value], 'or')}) is ${say.height(to.value)}`;
}

export function linkChain({ technique, strides }: Chain, say: Phrases, struck: Struck[]): Wording {
  const [{ from, to, house }, ...rest] = strides;
  const start = say.cells(from.cells);
  const denial = `${start} ${from.cells.length > 1 ? 'are' : 'is'} not ${say.height(from.value)}`;
  const first = house
    ? `${capitalized(say.the(from.value))} of ${say.house(house)} is in ${placesOf(strides[0], say)}. If it is in ${say.cells(to.cells, 'or')}`
    : `Cell ${start} is ${say.heights([from.value, to.value], 'or')}. If it is ${say.height(to.value)}`;
  const then = joinClauses(rest.map((stride) => strideInWords(stride, say)));
  return named(technique, {
    where: `Look at ${start}.`,
    idea: `See what follows if ${denial}, going each time to the only choice left.`,
    text: `${first}, then ${then}. ${conclusion(strides, say, struck)}`,
  });
}

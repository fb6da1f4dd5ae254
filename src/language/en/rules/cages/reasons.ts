import type { Struck } from '../../../../data/facts.ts';
import type { RuleMarking } from '../../../../data/marking.ts';
import type { Cell, Mark } from '../../../../data/puzzle.ts';
import {
  type CageClaiming,
  type CageClash,
  type CageSets,
  clashingSets,
  type FortyFive,
  type Narrowing,
} from '../../../facts/rules/cages.ts';
import { valuesIn } from '../../../facts/struck.ts';
import type { Wording } from '../../../wording.ts';
import { capitalized, listInWords } from '../../names.ts';
import { areaInWords } from '../../reasons/areas.ts';
import type { RuleReasons } from '../../reasons/phrases.ts';
import { type Phrases, several } from '../../reasons/phrases.ts';
import { equation, marksInWords, shortfall } from './narrowing.ts';
import { cageName } from './prose.ts';

/** More cages than this are not added up term by term. */
const MOST_TERMS = 6;

function nameOf(marking: RuleMarking, say: Phrases): string {
  return cageName(marking, (cell) => say.cell(cell));
}

function setsInWords(sets: readonly number[][], say: Phrases): string {
  return listInWords(
    sets.map((set) => set.map((value) => (value < 0 ? 'park' : say.symbol(value))).join('+')),
    'or',
  );
}

function lacks({ lacking, blockers }: CageSets, say: Phrases): string {
  if (lacking.length === 0) return '';
  const houses = listInWords(blockers.map((house) => say.house(house)));
  return `, with no place for ${say.heights(lacking, 'or')}${houses && ` (already in ${houses})`},`;
}

/** "the 15 cage at r1c1, with no place for 6, can only be 7+8". */
function choices(facts: CageSets, say: Phrases, cage: string = nameOf(facts.marking, say)): string {
  const { known, total, sets } = facts;
  const subject = known.length > 0 ? `${cage} needs ${total} more, which` : cage;
  return `${subject}${lacks(facts, say)} can only be ${setsInWords(sets, say)}`;
}

function lookAt(marking: RuleMarking, say: Phrases): string {
  return `Look at ${nameOf(marking, say)}.`;
}

function cageExclusion(
  facts: { marking: RuleMarking; holder: Mark },
  say: Phrases,
  struck: Struck[],
): Wording {
  const { marking, holder } = facts;
  return {
    where: lookAt(marking, say),
    idea: `No ${say.noun} appears twice in a cage.`,
    text: `${capitalized(nameOf(marking, say))} has ${marksInWords([holder], say)}, so ${say.losses(struck)}.`,
  };
}

function cageCombinations(facts: CageSets, say: Phrases, struck: Struck[]): Wording {
  const opening = capitalized(choices(facts, say));
  const lost = valuesIn(struck);
  return {
    where: lookAt(facts.marking, say),
    idea: `List the sets of different ${say.noun}s that make its sum.`,
    text: `${opening}, so ${say.losses(struck)}.`,
    brief: lost.length > 2 ? `${opening}.` : `${opening}, so it takes no ${say.heights(lost, 'or')}.`,
  };
}

function cageSum(facts: Narrowing & { marking: RuleMarking }, say: Phrases, struck: Struck[]): Wording {
  const { marking, known, added, total, others } = facts;
  const cage = nameOf(marking, say);
  const where = lookAt(marking, say);
  if (others.length === 0) {
    const terms = [marking.value, ...known.map(({ value }) => Math.max(0, value))].join(' − ');
    const has = known.length > 0 ? `leaves ${terms} = ${total}` : 'has one cell';
    const text = `${capitalized(cage)} ${has}, so ${equation(added, [], total, say)}.`;
    return { where, idea: 'See what its sum leaves for its last cell.', text };
  }
  const opening =
    known.length > 0
      ? `${capitalized(cage)} leaves ${total} for ${say.cells(added)}`
      : `The cage of ${say.cells(added)} makes ${total}`;
  return {
    where,
    idea: 'See which candidates of its cells can make its sum together.',
    text: `${opening}. ${shortfall(facts, say, struck)}`,
    namesLeftovers: true,
  };
}

function cagePointing(facts: CageSets & { places: Cell[] }, say: Phrases, struck: Struck[]): Wording {
  const { marking, places } = facts;
  const values = valuesIn(struck);
  return {
    where: lookAt(marking, say),
    idea: `Find a ${say.noun} that every way to make its sum uses, and see where that stands.`,
    text: `${capitalized(choices(facts, say))}. That puts ${say.theEach(values)} ${values.length > 1 ? `among ${say.cells(places)}` : `in ${say.cells(places, 'or')}`}, so ${say.losses(struck)}.`,
  };
}

function cageClaiming(
  { marking, house, value, sets }: CageClaiming,
  say: Phrases,
  struck: Struck[],
): Wording {
  const cage = nameOf(marking, say);
  const confined = `${capitalized(say.house(house))} can have its ${say.name(value)} only in ${cage}`;
  const fitting = sets && { ...sets, sets: sets.sets.filter((set) => set.includes(value)) };
  return {
    where: `Look at ${say.house(house)} and ${cage}.`,
    idea: `See where ${say.the(value)} can go in ${say.house(house)}, and what that means for the cage.`,
    text: fitting
      ? `${confined}. Then ${choices(fitting, say, 'that cage')}, so ${say.losses(struck)}.`
      : `${confined}, which has no room for another, so ${say.losses(struck)}.`,
  };
}

function cageClash(facts: CageClash, say: Phrases, struck: Struck[]): Wording {
  const { marking, rival } = facts;
  const failing = setsInWords(clashingSets(facts, say.setting), say);
  const objection =
    'sets' in rival
      ? `But ${choices(rival, say)}, and ${failing} would leave it no way`
      : `But ${failing} would leave nothing for ${say.cell(rival.cell)}, which is ${say.heights(rival.values, 'or')}`;
  return {
    where: `Look at ${nameOf(marking, say)} and ${'sets' in rival ? nameOf(rival.marking, say) : say.cell(rival.cell)}.`,
    idea: 'List the ways to make the sum, and see which would leave the other with nothing.',
    text: `${capitalized(choices(facts, say))}. ${objection}. So ${say.losses(struck)}.`,
  };
}

function fortyFive(facts: FortyFive, say: Phrases, struck: Struck[]): Wording {
  const { houses, areaTotal, sums, innies, outies, known, others } = facts;
  const area = areaInWords(houses, say);
  const [adds, it] = houses.length > 1 ? ['add', 'them'] : ['adds', 'it'];
  const caged = sums.reduce((total, sum) => total + sum, 0);
  const terms = sums.length > 1 && sums.length <= MOST_TERMS ? `${sums.join(' + ')} = ${caged}` : caged;
  const [cages, cover, add] = sums.length > 1 ? ['cages', 'cover', 'add'] : ['cage', 'covers', 'adds'];
  const whole = equation(innies, outies, areaTotal - caged, say);
  const total = `${capitalized(area)} ${adds} up to ${areaTotal}.`;
  const balance =
    outies.length === 0
      ? `The ${cages} wholly inside ${add} up to ${terms}. That leaves out ${several(innies.length, 'cell')}, so ${whole}.`
      : innies.length === 0
        ? `The ${cages} that ${cover} ${it} ${add} up to ${terms}. That takes in ${several(outies.length, 'cell')} outside, so ${whole}.`
        : `The ${cages} that ${cover} all but ${say.cells(innies)} ${add} up to ${terms}, and also take in ${say.cells(outies)}. So ${whole}.`;
  const rest = equation(facts.added, facts.subtracted, facts.total, say);
  const sentences = [
    total,
    balance,
    ...(known.length > 0 ? [`With ${marksInWords(known, say)}, ${rest}.`] : []),
    ...(others.length > 0 ? [shortfall(facts, say, struck)] : []),
  ];
  return {
    where: `Look at ${area}.`,
    idea: `${total} Compare that with the cages there.`,
    text: sentences.join(' '),
    namesLeftovers: true,
  };
}

export default {
  reasons: { cageExclusion, cageCombinations, cageSum, cagePointing, cageClaiming, cageClash, fortyFive },
} satisfies RuleReasons;

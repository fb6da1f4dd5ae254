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
import { indefinite, type Name, within } from '../../grammar.ts';
import { capitalized, listInWords } from '../../names.ts';
import { areaInWords } from '../../reasons/areas.ts';
import { type Clause, inverted, plain } from '../../reasons/clauses.ts';
import { seeWhere } from '../../reasons/confined.ts';
import { type Phrases, type RuleReasons, several } from '../../reasons/phrases.ts';
import { equation, marksInWords, shortfall } from './narrowing.ts';
import { cageName } from './prose.ts';

/** More cages than this are not added up term by term. */
const MOST_TERMS = 6;

function nameOf(marking: RuleMarking, say: Phrases): Name {
  return cageName(marking, (cell) => say.cell(cell));
}

function setsInWords(sets: readonly number[][], say: Phrases): string {
  return listInWords(
    sets.map((set) => set.map((value) => (value < 0 ? 'Park' : say.symbol(value))).join('+')),
    'oder',
  );
}

/** "der 15er-Käfig bei Z1S1 hat keinen Platz für eine 6 und erlaubt daher nur 7+8". */
function choices(facts: CageSets, say: Phrases, cage: string = nameOf(facts.marking, say).nom): Clause {
  const { known, total, lacking, blockers } = facts;
  const only = `nur ${setsInWords(facts.sets, say)}`;
  if (lacking.length === 0)
    return known.length > 0
      ? [cage, 'braucht', `noch ${total} und erlaubt dafür ${only}`]
      : [cage, 'erlaubt', only];
  const houses = listInWords(blockers.map((house) => say.in(house)));
  const lack = `keinen Platz für ${say.heights(lacking, 'oder', 'acc')}${houses && ` (schon ${houses})`} und erlaubt daher ${only}`;
  return known.length > 0 ? [cage, 'braucht', `noch ${total}, hat aber ${lack}`] : [cage, 'hat', lack];
}

function lookAt(marking: RuleMarking, say: Phrases): string {
  return `Schau auf ${nameOf(marking, say).acc}.`;
}

function cageExclusion(
  facts: { marking: RuleMarking; holder: Mark },
  say: Phrases,
  struck: Struck[],
): Wording {
  const { marking, holder } = facts;
  return {
    where: lookAt(marking, say),
    idea: `In einem Käfig kommt ${say.none} doppelt vor.`,
    text: `${capitalized(nameOf(marking, say).nom)} hat schon ${marksInWords([holder], say, 'acc')}, also ${say.losses(struck)}.`,
  };
}

function cageCombinations(facts: CageSets, say: Phrases, struck: Struck[]): Wording {
  const opening = capitalized(plain(choices(facts, say)));
  const lost = valuesIn(struck);
  return {
    where: lookAt(facts.marking, say),
    idea: `Liste die Kombinationen verschiedener ${say.noun.many} auf, die seine Summe ergeben.`,
    text: `${opening}, also ${say.losses(struck)}.`,
    brief: lost.length > 2 ? `${opening}.` : `${opening}, also kommt ${say.neither(lost)} hinein.`,
  };
}

function cageSum(facts: Narrowing & { marking: RuleMarking }, say: Phrases, struck: Struck[]): Wording {
  const { marking, known, added, total, others } = facts;
  const cage = nameOf(marking, say);
  const where = lookAt(marking, say);
  const remain = `${capitalized(within(cage))} ${total === 1 ? 'bleibt' : 'bleiben'}`;
  if (others.length === 0) {
    const terms = [marking.value, ...known.map(({ value }) => Math.max(0, value))].join(' − ');
    const opening =
      known.length > 0 ? `${remain} ${terms} = ${total}` : `${capitalized(cage.nom)} hat nur ein Feld`;
    const text = `${opening}, also ${equation(added, [], total, say)}.`;
    return { where, idea: 'Prüfe, was seine Summe für das letzte Feld übrig lässt.', text };
  }
  const opening =
    known.length > 0
      ? `${remain} ${total} für ${say.cells(added)}`
      : `Der Käfig aus ${say.cells(added)} ergibt ${total}`;
  return {
    where,
    idea: 'Prüfe, welche Kandidaten seiner Felder zusammen seine Summe ergeben können.',
    text: `${opening}. ${shortfall(facts, say, struck)}`,
    namesLeftovers: true,
  };
}

function cagePointing(facts: CageSets & { places: Cell[] }, say: Phrases, struck: Struck[]): Wording {
  const { marking, places } = facts;
  const values = valuesIn(struck);
  const stand =
    values.length > 1
      ? `verteilen sich ${say.theEach(values)} auf ${say.cells(places)}`
      : `steht ${say.theOne(values[0])} in ${say.cells(places, 'oder')}`;
  return {
    where: lookAt(marking, say),
    idea: `Suche ${indefinite(say.noun)}, ohne ${say.noun.gender === 'f' ? 'die' : 'das'} seine Summe nicht aufgeht, und prüfe, wo dafür Platz ist.`,
    text: `${capitalized(plain(choices(facts, say)))}. Damit ${stand}, also ${say.losses(struck)}.`,
  };
}

function cageClaiming(
  { marking, house, value, sets }: CageClaiming,
  say: Phrases,
  struck: Struck[],
): Wording {
  const cage = nameOf(marking, say);
  const confined = `${capitalized(say.the(value))} ${say.of(house)} ${say.can(value)} nur ${within(cage)} stehen`;
  const fitting = sets && { ...sets, sets: sets.sets.filter((set) => set.includes(value)) };
  return {
    where: `Schau auf ${say.house(house)} und ${cage.acc}.`,
    idea: `${seeWhere(house, value, say)} und was das für den Käfig bedeutet.`,
    text: fitting
      ? `${confined}. Dann ${inverted(choices(fitting, say, 'dieser Käfig'))}, also ${say.losses(struck)}.`
      : `${confined}. Darin darf sich nichts wiederholen, also ${say.losses(struck)}.`,
  };
}

function cageClash(facts: CageClash, say: Phrases, struck: Struck[]): Wording {
  const { marking, rival } = facts;
  const failing = setsInWords(clashingSets(facts, say.setting), say);
  const objection =
    'sets' in rival
      ? `Doch ${plain(choices(rival, say))}, und ${failing} ließe ihm keine Möglichkeit`
      : `Doch ${failing} ließe für ${say.cell(rival.cell)} (${say.heights(rival.values, 'oder')}) nichts übrig`;
  return {
    where: `Schau auf ${nameOf(marking, say).acc} und ${'sets' in rival ? nameOf(rival.marking, say).acc : say.cell(rival.cell)}.`,
    idea: `Liste die Kombinationen für die Summe auf und prüfe, welche für ${'sets' in rival ? 'den anderen Käfig' : say.cell(rival.cell)} nichts übrig ließe.`,
    text: `${capitalized(plain(choices(facts, say)))}. ${objection}. Also ${say.losses(struck)}.`,
  };
}

function fortyFive(facts: FortyFive, say: Phrases, struck: Struck[]): Wording {
  const { houses, areaTotal, sums, innies, outies, known, others } = facts;
  const area = areaInWords(houses);
  const caged = sums.reduce((total, sum) => total + sum, 0);
  const terms = sums.length > 1 && sums.length <= MOST_TERMS ? `${sums.join(' + ')} = ${caged}` : caged;
  const [cages, which, cover, add, reach] =
    sums.length > 1
      ? ['Die Käfige', 'die', 'abdecken', 'ergeben', 'umfassen']
      : ['Der Käfig', 'der', 'abdeckt', 'ergibt', 'umfasst'];
  const whole = equation(innies, outies, areaTotal - caged, say);
  const total = `${capitalized(area)} ${houses.length > 1 ? 'ergeben zusammen' : 'hat die Summe'} ${areaTotal}.`;
  const cells = (count: number, verb: string): string =>
    `${verb}${count > 1 ? 'en' : 't'} ${several(count, 'ein Feld', 'Felder')}`;
  const balance =
    outies.length === 0
      ? `${cages} ganz darin ${add} ${terms}. Übrig ${cells(innies.length, 'bleib')}, also ${whole}.`
      : innies.length === 0
        ? `${cages}, ${which} diesen Bereich ${cover}, ${add} ${terms}. Dabei ${cells(outies.length, 'rag')} hinaus, also ${whole}.`
        : `${cages}, ${which} alles außer ${say.cells(innies)} ${cover}, ${add} ${terms} und ${reach} auch ${say.cells(outies)}. Also ${whole}.`;
  const sentences = [
    total,
    balance,
    ...(known.length > 0
      ? [
          `Mit ${marksInWords(known, say, 'dat')} ${equation(facts.added, facts.subtracted, facts.total, say)}.`,
        ]
      : []),
    ...(others.length > 0 ? [shortfall(facts, say, struck)] : []),
  ];
  return {
    where: `Schau auf ${area}.`,
    idea: `${total} Vergleiche das mit den Käfigen dort.`,
    text: sentences.join(' '),
    namesLeftovers: true,
  };
}

export default {
  reasons: { cageExclusion, cageCombinations, cageSum, cagePointing, cageClaiming, cageClash, fortyFive },
} satisfies RuleReasons;

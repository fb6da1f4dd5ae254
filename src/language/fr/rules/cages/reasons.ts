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
import { un } from '../../grammar.ts';
import { capitalized, listInWords } from '../../names.ts';
import { areaInWords } from '../../reasons/areas.ts';
import { CELL, type Phrases, type RuleReasons, several } from '../../reasons/phrases.ts';
import { equation, marksInWords, shortfall } from './narrowing.ts';
import { cageName } from './prose.ts';

/** More cages than this are not added up term by term. */
const MOST_TERMS = 6;

function nameOf(marking: RuleMarking, say: Phrases): string {
  return cageName(marking, (cell) => say.cell(cell));
}

function setsInWords(sets: readonly number[][], say: Phrases): string {
  return listInWords(
    sets.map((set) => set.map((value) => say.name(value)).join('+')),
    'or',
  );
}

function lacks({ lacking, blockers }: CageSets, say: Phrases): string {
  if (lacking.length === 0) return '';
  const houses = listInWords(blockers.map((house) => say.house(house)));
  return `, faute de place pour ${say.heights(lacking)}${houses && ` (déjà dans ${houses})`},`;
}

/** "la cage de 15 en L1C1, faute de place pour 6, ne peut être que 7+8". */
function choices(facts: CageSets, say: Phrases, cage: string = nameOf(facts.marking, say)): string {
  const { known, total, sets } = facts;
  const subject = known.length > 0 ? `${cage} demande encore ${total}, ce qui` : cage;
  return `${subject}${lacks(facts, say)} ne peut se faire qu’avec ${setsInWords(sets, say)}`;
}

function lookAt(marking: RuleMarking, say: Phrases): string {
  return `Regardez ${nameOf(marking, say)}.`;
}

function cageExclusion(
  { marking, holder }: { marking: RuleMarking; holder: Mark },
  say: Phrases,
  struck: Struck[],
): Wording {
  return {
    where: lookAt(marking, say),
    idea: `Auc${un(say.noun)} ne figure deux fois dans une cage.`,
    text: `${capitalized(nameOf(marking, say))} contient ${marksInWords([holder], say)}, donc ${say.losses(struck)}.`,
  };
}

function cageCombinations(facts: CageSets, say: Phrases, struck: Struck[]): Wording {
  const opening = capitalized(choices(facts, say));
  const lost = valuesIn(struck);
  return {
    where: lookAt(facts.marking, say),
    idea: `Énumérez les combinaisons de ${say.noun.word}s différent${say.noun.e}s qui donnent sa somme.`,
    text: `${opening}, donc ${say.losses(struck)}.`,
    brief:
      lost.length > 2
        ? `${opening}.`
        : `${opening}, donc sans ${lost.map((value) => say.name(value)).join(' ni ')}.`,
  };
}

function cageSum(facts: Narrowing & { marking: RuleMarking }, say: Phrases, struck: Struck[]): Wording {
  const { marking, known, added, total, others } = facts;
  const cage = nameOf(marking, say);
  const where = lookAt(marking, say);
  if (others.length === 0) {
    const terms = [marking.value, ...known.map(({ value }) => Math.max(0, value))].join(' − ');
    const opening =
      known.length > 0
        ? `Dans ${cage}, il reste ${terms} = ${total}`
        : `${capitalized(cage)} n’a qu’une case`;
    const text = `${opening}, donc ${equation(added, [], total, say)}.`;
    return { where, idea: 'Voyez ce que sa somme laisse à sa dernière case.', text };
  }
  const opening =
    known.length > 0
      ? `Dans ${cage}, il reste ${total} pour ${say.cells(added)}`
      : `La cage formée de ${say.cells(added)} totalise ${total}`;
  return {
    where,
    idea: 'Cherchez les candidats de ses cases qui, ensemble, peuvent donner sa somme.',
    text: `${opening}. ${shortfall(facts, say, struck)}`,
    namesLeftovers: true,
  };
}

function cagePointing(facts: CageSets & { places: Cell[] }, say: Phrases, struck: Struck[]): Wording {
  const { marking, places } = facts;
  const values = valuesIn(struck);
  return {
    where: lookAt(marking, say),
    idea: `Cherchez ${un(say.noun)} commun${say.noun.e} à toutes les combinaisons, puis ses places possibles.`,
    text: `${capitalized(choices(facts, say))}. Cela place ${say.theEach(values)} ${values.length > 1 ? `parmi ${say.cells(places)}` : `en ${say.cells(places, 'or')}`}, donc ${say.losses(struck)}.`,
  };
}

function cageClaiming(
  { marking, house, value, sets }: CageClaiming,
  say: Phrases,
  struck: Struck[],
): Wording {
  const cage = nameOf(marking, say);
  const confined = `${capitalized(say.house(house))} ne peut avoir ${say.its(value)} que dans ${cage}`;
  const fitting = sets && { ...sets, sets: sets.sets.filter((set) => set.includes(value)) };
  return {
    where: `Regardez ${say.house(house)} et ${cage}.`,
    idea: `Cherchez ${say.whereFor(value)} dans ${say.house(house)}, et ce que cela implique pour la cage.`,
    text: fitting
      ? `${confined}. Alors ${choices(fitting, say, 'cette cage')}, donc ${say.losses(struck)}.`
      : `${confined}, qui ne peut pas en contenir un autre, donc ${say.losses(struck)}.`,
  };
}

function cageClash(facts: CageClash, say: Phrases, struck: Struck[]): Wording {
  const { marking, rival } = facts;
  const failing = setsInWords(clashingSets(facts, say.setting), say);
  const objection =
    'sets' in rival
      ? `Or ${choices(rival, say)}, et ${failing} ne lui laisserait aucune combinaison`
      : `Or ${failing} ne laisserait rien à ${say.cell(rival.cell)}, qui ${say.be(rival.values)}`;
  return {
    where: `Regardez ${nameOf(marking, say)} et ${'sets' in rival ? nameOf(rival.marking, say) : `la case ${say.cell(rival.cell)}`}.`,
    idea: `Énumérez les combinaisons de la ${'sets' in rival ? 'première ' : ''}cage, et voyez lesquelles ne laisseraient rien à ${'sets' in rival ? 'la seconde' : 'cette case'}.`,
    text: `${capitalized(choices(facts, say))}. ${objection}. Donc ${say.losses(struck)}.`,
  };
}

function fortyFive(facts: FortyFive, say: Phrases, struck: Struck[]): Wording {
  const { houses, areaTotal, sums, innies, outies, known, others } = facts;
  const area = areaInWords(houses, say);
  const caged = sums.reduce((total, sum) => total + sum, 0);
  const terms = sums.length > 1 && sums.length <= MOST_TERMS ? `${sums.join(' + ')} = ${caged}` : caged;
  const [cages, s, nt] = sums.length > 1 ? ['Les cages', 's', 'nt'] : ['La cage', '', ''];
  const whole = equation(innies, outies, areaTotal - caged, say);
  const total = `${capitalized(area)} totalise${houses.length > 1 ? 'nt' : ''} ${areaTotal}.`;
  const covering = `${cages} qui couvre${nt} cette zone`;
  const balance =
    outies.length === 0
      ? `${cages} entièrement comprise${s} dans cette zone totalise${nt} ${terms}. Il reste ${several(innies.length, CELL)}, donc ${whole}.`
      : innies.length === 0
        ? `${covering} totalise${nt} ${terms}, en comptant ${several(outies.length, CELL)} à l’extérieur, donc ${whole}.`
        : `${covering}, sauf ${say.cells(innies)}, totalise${nt} ${terms} et déborde${nt} sur ${say.cells(outies)}. Donc ${whole}.`;
  const rest = equation(facts.added, facts.subtracted, facts.total, say);
  const sentences = [
    total,
    balance,
    ...(known.length > 0 ? [`Avec ${marksInWords(known, say)}, on en déduit que ${rest}.`] : []),
    ...(others.length > 0 ? [shortfall(facts, say, struck)] : []),
  ];
  return {
    where: `Regardez ${area}.`,
    idea: `${total} Comparez avec les cages qui s’y trouvent.`,
    text: sentences.join(' '),
    namesLeftovers: true,
  };
}

export default {
  reasons: { cageExclusion, cageCombinations, cageSum, cagePointing, cageClaiming, cageClash, fortyFive },
} satisfies RuleReasons;

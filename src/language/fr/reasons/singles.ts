import type { Struck } from '../../../data/facts.ts';
import { PARK } from '../../../data/puzzle.ts';
import type { Exclusion, HiddenSingle, NakedSingle } from '../../facts/singles.ts';
import type { Wording } from '../../wording.ts';
import { un, à } from '../grammar.ts';
import { capitalized, listInWords } from '../names.ts';
import { houseNoun } from '../rule-names.ts';
import { inWords, joinClauses, type Phrases } from './phrases.ts';

export function nakedSingle({ cell, value, taken, ruledOut }: NakedSingle, say: Phrases): Wording {
  const clauses = taken.map(({ house, values }) => {
    const heights = values.filter((each) => each !== PARK).map((each) => say.symbol(each));
    return `${say.house(house)} contient ${listInWords(values.includes(PARK) ? [...heights, say.its(PARK)] : heights)}`;
  });
  if (clauses.length > 0 && ruledOut.length > 0) clauses.push(`on a déjà exclu ${say.heights(ruledOut)}`);
  const result = `Il ne reste qu’un candidat : ${say.is(cell, value)}.`;
  return {
    where: `Regardez ${say.cell(cell)}.`,
    idea: `Comptez les ${say.noun.word}s encore possibles en ${say.cell(cell)}.`,
    text: clauses.length > 0 ? `${capitalized(joinClauses(clauses))}. ${result}` : result,
  };
}

export function exclusion({ house, value, holders }: Exclusion, say: Phrases, struck: Struck[]): Wording {
  return {
    idea:
      value === PARK
        ? `${capitalized(say.house(house))} n’a plus de place pour un autre parc.`
        : `Auc${un(say.noun)} ne figure deux fois dans ${un(houseNoun(house.kind))}.`,
    text: `${capitalized(say.house(house))} a ${say.its(value)} en ${say.cells(holders)}, donc ${say.losses(struck)}.`,
  };
}

export function hiddenSingle(facts: HiddenSingle, say: Phrases): Wording {
  const { house, value, places, blockers, blocked, missed } = facts;
  const idea = `${capitalized(say.whereFor(value))} dans ${say.house(house)} ?`;
  if (places.length > 1) {
    return {
      idea,
      text: `Il faut ${inWords(say.setting.parks)} parcs ${à(say.house(house))}, et seules les cases ${say.cells(places)} peuvent en contenir : ce sont donc des parcs.`,
    };
  }
  const blocking =
    blockers.length > 1
      ? `les ${value === PARK ? 'parcs' : say.symbol(value)} en ${say.cells(blockers)} lui interdisent`
      : `le ${say.name(value)} en ${say.cells(blockers)} lui interdit`;
  const opening =
    missed.length > 0 ? `Il est déjà exclu de ${say.cells(missed)}, et ${blocking}` : capitalized(blocking);
  const reason =
    blockers.length === 0
      ? ', et aucune autre case ne peut l’accueillir'
      : `. ${opening} ${blocked > 1 ? 'les autres cases libres' : 'l’autre case libre'}`;
  return {
    idea,
    text: `Il faut ${say.a(value)} dans ${say.house(house)}${reason}, donc ${say.is(places[0], value)}.`,
  };
}

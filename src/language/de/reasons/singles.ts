import type { Struck } from '../../../data/facts.ts';
import { PARK } from '../../../data/puzzle.ts';
import type { Exclusion, HiddenSingle, NakedSingle } from '../../facts/singles.ts';
import type { Wording } from '../../wording.ts';
import { indefinite } from '../grammar.ts';
import { capitalized, listInWords } from '../names.ts';
import { houseNoun } from '../rule-names.ts';
import { joinClauses } from './clauses.ts';
import { whereItGoes } from './confined.ts';
import { inWords, type Phrases } from './phrases.ts';

export function nakedSingle({ cell, value, taken, ruledOut }: NakedSingle, say: Phrases): Wording {
  const clauses = taken.map(({ house, values }) => {
    const heights = values.filter((each) => each !== PARK).map((each) => say.symbol(each));
    const held = values.includes(PARK) ? [...heights, say.the(PARK, 'acc')] : heights;
    return `${say.house(house)} enthält ${values.length > 1 ? listInWords(held) : say.the(values[0], 'acc')}`;
  });
  if (clauses.length > 0 && ruledOut.length > 0)
    clauses.push(
      `${ruledOut.length > 1 ? `${say.heights(ruledOut)} sind` : `${say.theOne(ruledOut[0])} ist`} schon ausgeschlossen`,
    );
  const result = `Es bleibt nur ein Kandidat: ${say.cell(cell)} ist ${say.a(value)}.`;
  return {
    where: `Schau auf ${say.cell(cell)}.`,
    idea: `Zähle die ${say.noun.many}, die in ${say.cell(cell)} noch möglich sind.`,
    text: clauses.length > 0 ? `${capitalized(joinClauses(clauses))}. ${result}` : result,
  };
}

export function exclusion({ house, value, holders }: Exclusion, say: Phrases, struck: Struck[]): Wording {
  return {
    idea:
      value === PARK
        ? `${capitalized(say.in(house))} ist kein Platz für einen weiteren Park.`
        : `In ${indefinite(houseNoun(house.kind), 'dat')} kommt ${say.none} doppelt vor.`,
    text: `${capitalized(say.house(house))} hat ${say.the(value, 'acc')} schon in ${say.cells(holders)}, also ${say.losses(struck)}.`,
  };
}

export function hiddenSingle(facts: HiddenSingle, say: Phrases): Wording {
  const { house, value, places, blockers, blocked, missed } = facts;
  const idea = whereItGoes(house, value, say);
  const needs = `${capitalized(say.house(house))} braucht`;
  if (places.length > 1) {
    return {
      idea,
      text: `${needs} ${inWords(say.setting.parks)} Parks, und dafür kommen nur noch ${say.cells(places)} infrage. Dort liegen sie also.`,
    };
  }
  const opening = `${needs} ${say.a(value, 'acc')}`;
  const result = say.placed([{ ...places[0], value }]);
  if (blockers.length === 0)
    return { idea, text: `${opening}, und kein anderes Feld dort kommt dafür infrage. Also ${result}.` };
  const earlier =
    missed.length > 0 ? ` In ${say.cells(missed)} ist ${say.theOne(value)} schon ausgeschlossen.` : '';
  const others = blocked > 1 ? 'Die übrigen freien Felder scheiden' : 'Das andere freie Feld scheidet';
  return {
    idea,
    text: `${opening}.${earlier} ${others} durch ${say.the(value, 'acc')} in ${say.cells(blockers, 'oder')} aus, also ${result}.`,
  };
}

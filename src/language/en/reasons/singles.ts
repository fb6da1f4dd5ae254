import type { Struck } from '../../../data/facts.ts';
import { PARK } from '../../../data/puzzle.ts';
import type { Exclusion, HiddenSingle, NakedSingle } from '../../facts/singles.ts';
import type { Wording } from '../../wording.ts';
import { capitalized, listInWords } from '../names.ts';
import { houseNoun } from '../rule-names.ts';
import { joinClauses, type Phrases } from './phrases.ts';

export function nakedSingle({ cell, value, taken, ruledOut }: NakedSingle, say: Phrases): Wording {
  const clauses = taken.map(({ house, values }) => {
    const heights = values.filter((each) => each !== PARK).map((each) => say.symbol(each));
    return `${say.house(house)} has ${listInWords(values.includes(PARK) ? [...heights, `its ${say.name(PARK)}`] : heights)}`;
  });
  if (clauses.length > 0 && ruledOut.length > 0)
    clauses.push(`${say.heights(ruledOut)} ${ruledOut.length > 1 ? 'have' : 'has'} been ruled out`);
  const result = `Only one candidate is left, so ${say.cell(cell)} is ${say.height(value)}.`;
  return {
    where: `Look at ${say.cell(cell)}.`,
    idea: `Count the ${say.noun}s that ${say.cell(cell)} can still hold.`,
    text: clauses.length > 0 ? `${capitalized(joinClauses(clauses))}. ${result}` : result,
  };
}

export function exclusion({ house, value, holders }: Exclusion, say: Phrases, struck: Struck[]): Wording {
  return {
    idea:
      value === PARK
        ? `${capitalized(say.house(house))} has no room for another park.`
        : `No ${say.noun} appears twice in a ${houseNoun(house.kind)}.`,
    text: `${capitalized(say.house(house))} has its ${say.name(value)} in ${say.cells(holders)}, so ${say.losses(struck)}.`,
  };
}

export function hiddenSingle(facts: HiddenSingle, say: Phrases): Wording {
  const { house, value, places, blockers, blocked, missed } = facts;
  const idea = `Where in ${say.house(house)} can ${say.the(value)} go?`;
  const needs = `${capitalized(say.house(house))} needs`;
  if (places.length > 1) {
    return {
      idea,
      text: `${needs} ${say.name(value)}, and only ${say.cells(places)} can still be parks, so they are.`,
    };
  }
  const opening =
    missed.length > 0 ? `That is no longer a candidate in ${say.cells(missed, 'or')}, and the` : 'Its';
  const reason =
    blockers.length === 0
      ? ', and no other cell there can take it'
      : `. ${opening} other open ${blocked > 1 ? 'cells are' : 'cell is'} ruled out by ${say.the(value)} in ${say.cells(blockers, 'or')}`;
  return {
    idea,
    text: `${needs} ${say.a(value)}${reason}, so ${say.cell(places[0])} is ${say.height(value)}.`,
  };
}

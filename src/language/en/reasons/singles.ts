import type { Struck } from '../../../data/facts.ts';
import type { House } from '../../../data/house.ts';
import { type Cell, PARK } from '../../../data/puzzle.ts';
import { capitalized, listInWords } from '../names.ts';
import { joinClauses, type Phrases } from './phrases.ts';
import type { Wording } from './wording.ts';

interface NakedSingle {
  cell: Cell;
  value: number;
  /** What the answers in each of its houses take from it, */
  taken: { house: House; values: number[] }[];
  /** and what earlier reasoning took. */
  ruledOut: number[];
}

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

interface Exclusion {
  house: House;
  value: number;
  holders: Cell[];
}

export function exclusion({ house, value, holders }: Exclusion, say: Phrases, struck: Struck[]): Wording {
  return {
    idea:
      value === PARK
        ? `${capitalized(say.house(house))} has no room for another park.`
        : `No ${say.noun} appears twice in a ${house.kind}.`,
    text: `${capitalized(say.house(house))} has its ${say.name(value)} in ${say.cells(holders)}, so ${say.losses(struck)}.`,
  };
}

interface HiddenSingle {
  house: House;
  value: number;
  /** Several only for parks. */
  places: Cell[];
  /** Cells elsewhere with that value, which keep it out of `blocked` open cells. None, if too many to name. */
  blockers: Cell[];
  blocked: number;
  /** The other open cells, which have lost it to earlier reasoning. */
  missed: Cell[];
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

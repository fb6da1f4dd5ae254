// Pairs and larger subsets, overlaps of houses, and wings.

import type { Struck } from '../../../data/facts.ts';
import type { Overlap, Subset, Wing } from '../../facts/groups.ts';
import type { Wording } from '../../wording.ts';
import { capitalized } from '../names.ts';
import { houseNoun } from '../rule-names.ts';
import { inWords, type Phrases } from './phrases.ts';

const allOf = (count: number): string => (count === 2 ? 'both' : `all ${inWords(count)}`);

export function nakedSubset({ house, cells, values }: Subset, say: Phrases, struck: Struck[]): Wording {
  const size = inWords(cells.length);
  return {
    idea: `Find ${size} cells of ${say.house(house)} that have only ${size} candidates between them.`,
    text: `Cells ${say.cells(cells)} of ${say.house(house)} can hold nothing but ${say.heights(values)}. Between them they use up ${allOf(cells.length)}, so ${say.losses(struck)}.`,
    brief: `In ${say.house(house)}, ${say.cells(cells)} can each only be ${say.heights(values, 'or')} and use up ${allOf(cells.length)}, so ${say.losses(struck)}.`,
  };
}

export function hiddenSubset({ house, cells, values }: Subset, say: Phrases, struck: Struck[]): Wording {
  const size = inWords(cells.length);
  return {
    idea: `Find ${size} ${say.noun}s that have only ${size} places between them in ${say.house(house)}.`,
    text: `${capitalized(say.theEach(values))} of ${say.house(house)} can go nowhere but ${say.cells(cells)}. They fill ${allOf(cells.length)} cells, so ${say.losses(struck)}.`,
    brief: `In ${say.house(house)}, ${say.heights(values)} fit only in ${say.cells(cells)}, so those cells hold nothing else.`,
  };
}

export function overlap({ house, other, value, places }: Overlap, say: Phrases, struck: Struck[]): Wording {
  const [here, there] = [say.house(house), say.house(other)];
  return {
    where: `Look at where ${here} meets ${there}.`,
    idea: `See where ${say.the(value)} can go in ${here}, and what that means for ${there}.`,
    text: `In ${here}, ${say.the(value)} can only go in ${say.cells(places, 'or')}. ${places.length === 2 ? 'Either' : 'Any'} of these also gives ${there} its ${say.name(value)}, so ${say.losses(struck)}.`,
    brief: `${capitalized(say.the(value))} of ${here} must lie in ${there}, so ${say.losses(struck)}.`,
  };
}

export function wing(facts: Wing, say: Phrases, struck: Struck[]): Wording {
  const { pivot, pivotValues, tips, value, takers, ties } = facts;
  const height = say.height(value);
  const cases = tips.map(({ cell, kind, other }) => {
    const both = say.heights(
      [value, other].sort((a, b) => a - b),
      'or',
    );
    return `- If it is ${say.height(other)}, then ${say.cell(cell)}, which is ${both} and in the same ${houseNoun(kind)}, is ${height}.`;
  });
  const victims = struck.map(({ cell }, at) => `${say.cell(cell)} shares ${say.ties(ties[at])}`);
  const opening = `Cell ${say.cell(pivot)} is ${say.heights(pivotValues, 'or')}.`;
  const isTaker = takers.length > tips.length;
  const forced = tips.map(
    ({ cell, other }) => `${say.a(other)} there leaves ${height} for ${say.cell(cell)}`,
  );
  return {
    where: `Look at ${say.cells([pivot, ...tips.map(({ cell }) => cell)])}.`,
    idea: `Try each candidate of ${say.cell(pivot)}, and see which ${say.noun} turns up either way.`,
    text: [
      opening,
      ...cases,
      ...(isTaker ? [`- Otherwise it is ${height} itself.`] : []),
      `So ${say.cells(takers, 'or')} is ${height}. As ${victims.join(', and ')}, ${say.losses(struck)}.`,
    ].join('\n'),
    brief: `${opening} ${capitalized(forced.join(', and '))}. ${isTaker ? 'In every case' : 'Either way'}, ${say.losses(struck)}.`,
  };
}

// Pairs and larger subsets, overlaps of houses, and wings.
import type { Struck } from '../../../data/facts.ts';
import type { Overlap, Subset, Wing } from '../../facts/groups.ts';
import type { Wording } from '../../wording.ts';
import { capitalized } from '../names.ts';
import { houseNoun } from '../rule-names.ts';
import { plain } from './clauses.ts';
import { confined, seeWhere } from './confined.ts';
import { inWords, type Phrases } from './phrases.ts';

const allOf = (count: number): string => (count === 2 ? 'beide' : `alle ${inWords(count)}`);

export function nakedSubset({ house, cells, values }: Subset, say: Phrases, struck: Struck[]): Wording {
  const size = inWords(cells.length);
  return {
    idea: `Suche ${say.in(house)} ${size} Felder, die zusammen nur ${size} Kandidaten haben.`,
    text: `${capitalized(say.in(house))} können die Felder ${say.cells(cells)} nur ${say.heights(values, 'und', 'acc')} enthalten. Damit sind ${allOf(cells.length)} Kandidaten vergeben, also ${say.losses(struck)}.`,
    brief: `${capitalized(say.in(house))} teilen ${say.cells(cells)} die Kandidaten ${say.heights(values, 'und', 'acc')} unter sich auf, also ${say.losses(struck)}.`,
  };
}

export function hiddenSubset({ house, cells, values }: Subset, say: Phrases, struck: Struck[]): Wording {
  const size = inWords(cells.length);
  const opening = `${capitalized(say.in(house))} passen ${say.theEach(values)} nur in ${say.cells(cells)}`;
  return {
    idea: `Suche ${size} ${say.noun.many}, die ${say.in(house)} zusammen nur ${size} Plätze haben.`,
    text: `${opening}. Sie füllen ${allOf(cells.length)} Felder, also ${say.losses(struck)}.`,
    brief: `${opening}, also steht dort nichts anderes.`,
  };
}

export function overlap({ house, other, value, places }: Overlap, say: Phrases, struck: Struck[]): Wording {
  const [the, can, there] = [say.the(value), say.can(value), say.house(other)];
  return {
    where: `Schau dorthin, wo sich ${say.house(house)} und ${there} überschneiden.`,
    idea: `${seeWhere(house, value, say)} und was das für ${there} bedeutet.`,
    text: `${confined(house, value, places, say)}. In jedem Fall hat damit auch ${there} ${say.the(value, 'acc')}, also ${say.losses(struck)}.`,
    brief: `${capitalized(the)} ${say.of(house)} ${can} nur ${say.in(other)} liegen, also ${say.losses(struck)}.`,
  };
}

export function wing(facts: Wing, say: Phrases, struck: Struck[]): Wording {
  const { pivot, pivotValues, tips, value, takers, ties } = facts;
  const height = say.a(value);
  const cases = tips.map(({ cell, kind, other }) => {
    const both = say.heights(
      [value, other].sort((a, b) => a - b),
      'oder',
    );
    const { gender, one } = houseNoun(kind);
    return `- Ist es ${say.a(other)}, so bleibt für ${say.cell(cell)} (${both}) ${gender === 'f' ? 'in derselben' : 'im selben'} ${one} nur ${say.theOne(value)}.`;
  });
  const victims = struck.map(({ cell }, at) => `${say.cell(cell)} teilt ${say.ties(ties[at])}`);
  const opening = `${plain(say.is(pivot, ...pivotValues))}.`;
  const isTaker = takers.length > tips.length;
  const forced = tips.map(
    ({ cell, other }) => `${say.a(other)} dort erzwingt ${say.a(value, 'acc')} in ${say.cell(cell)}`,
  );
  return {
    where: `Schau auf ${say.cells([pivot, ...tips.map(({ cell }) => cell)])}.`,
    idea: `Probiere jeden Kandidaten von ${say.cell(pivot)} und achte darauf, was in jedem Fall auftaucht.`,
    text: [
      opening,
      ...cases,
      ...(isTaker ? [`- Sonst ist es selbst ${height}.`] : []),
      `Also ist ${say.cells(takers, 'oder')} ${height}. ${victims.join('; ')}. Damit ${say.losses(struck)}.`,
    ].join('\n'),
    brief: `${opening} ${capitalized(forced.join(', '))}. ${isTaker ? 'In jedem Fall' : 'So oder so'} ${say.losses(struck)}.`,
  };
}

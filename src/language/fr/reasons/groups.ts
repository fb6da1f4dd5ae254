// Pairs and larger subsets, overlaps of houses, and wings.

import type { Struck } from '../../../data/facts.ts';
import type { Overlap, Subset, Wing } from '../../facts/groups.ts';
import type { Wording } from '../../wording.ts';
import { de, à } from '../grammar.ts';
import { capitalized } from '../names.ts';
import { houseNoun } from '../rule-names.ts';
import { inWords, joinClauses, type Phrases } from './phrases.ts';

export function nakedSubset({ house, cells, values }: Subset, say: Phrases, struck: Struck[]): Wording {
  const size = inWords(cells.length);
  return {
    idea: `Cherchez ${size} cases ${de(say.house(house))} qui n’ont, à elles ${size}, que ${size} candidats.`,
    text: `Les cases ${say.cells(cells)} ${de(say.house(house))} ne peuvent contenir que ${say.theEach(values)}. Elles se les partagent, donc ${say.losses(struck)}.`,
    brief: `Dans ${say.house(house)}, ${say.cells(cells)} n’admettent que ${say.theEach(values)} et se les partagent, donc ${say.losses(struck)}.`,
  };
}

export function hiddenSubset({ house, cells, values }: Subset, say: Phrases, struck: Struck[]): Wording {
  const size = inWords(cells.length);
  const confined = `Dans ${say.house(house)}, ${say.theEach(values)} ne peuvent aller qu’en ${say.cells(cells)}`;
  return {
    idea: `Cherchez ${size} ${say.noun.word}s qui n’ont en tout que ${size} places dans ${say.house(house)}.`,
    text: `${confined}. Ils occupent ces ${size} cases, donc ${say.losses(struck)}.`,
    brief: `${confined} : ces cases ne contiennent donc rien d’autre.`,
  };
}

export function overlap({ house, other, value, places }: Overlap, say: Phrases, struck: Struck[]): Wording {
  const [here, there] = [say.house(house), say.house(other)];
  return {
    where: `Regardez l’intersection ${de(here)} et ${de(there)}.`,
    idea: `Cherchez ${say.whereFor(value)} dans ${here}, et ce que cela implique pour ${there}.`,
    text: `Dans ${here}, ${say.confined(value, places)}. Dans ${places.length === 2 ? 'les deux' : 'tous les'} cas, cela donne aussi ${à(there)} ${say.its(value)}, donc ${say.losses(struck)}.`,
    brief: `${capitalized(say.the(value))} ${de(here)} ${say.isMany(value) ? 'sont' : 'est'} forcément dans ${there}, donc ${say.losses(struck)}.`,
  };
}

export function wing(facts: Wing, say: Phrases, struck: Struck[]): Wording {
  const { pivot, pivotValues, tips, value, takers, ties } = facts;
  const result = say.be([value]);
  const cases = tips.map(({ cell, kind, other }) => {
    const both = say.heights(
      [value, other].sort((a, b) => a - b),
      'or',
    );
    const { word, e } = houseNoun(kind);
    return `- Si elle ${say.be([other])}, alors ${say.cell(cell)} (${both}), dans ${e ? 'la' : 'le'} même ${word}, ${result}.`;
  });
  const victims = struck.map(({ cell }, at) => `${say.cell(cell)} partage ${say.ties(ties[at])}`);
  const opening = `La case ${say.is(pivot, ...pivotValues)}.`;
  const isTaker = takers.length > tips.length;
  const forced = tips.map(
    ({ cell, other }) => `${say.a(other)} y impose ${say.a(value)} en ${say.cell(cell)}`,
  );
  return {
    where: `Regardez ${say.cells([pivot, ...tips.map(({ cell }) => cell)])}.`,
    idea: `Essayez chaque candidat de ${say.cell(pivot)}, et voyez quel${say.noun.e && 'le'} ${say.noun.word} apparaît dans tous les cas.`,
    text: [
      opening,
      ...cases,
      ...(isTaker ? [`- Sinon, c’est elle qui ${result}.`] : []),
      `Donc ${say.cells(takers, 'or')} ${result}. Comme ${victims.join(', et que ')}, ${say.losses(struck)}.`,
    ].join('\n'),
    brief: `${opening} ${capitalized(joinClauses(forced))}. Dans ${isTaker ? 'tous les' : 'les deux'} cas, ${say.losses(struck)}.`,
  };
}

import type { Clue } from '../../../../data/puzzle.ts';
import type { TooSoon } from '../../../facts/rules/hidden.ts';
import type { Clause } from '../../reasons/clauses.ts';
import type { Phrases } from '../../reasons/phrases.ts';

/** Only a clue with a number needs naming: "sie" would not do after a building. */
const seenBy = (viewer: string): string => (/\d/.test(viewer) ? `für ${viewer} ` : '');

function hiddenTooSoon(
  { clue, building: { cell, value }, isSurelyHidden, mayBeSeen }: TooSoon,
  say: Phrases,
  viewer: string,
): Clause {
  const wanted = say.the(clue.value);
  if (isSurelyHidden && value !== undefined)
    return [
      `${say.the(value)} in ${say.cell(cell)}`,
      'wäre',
      `${seenBy(viewer)}früher verdeckt als ${wanted}`,
    ];
  const drop = `${seenBy(viewer)}spätestens in ${say.cell(cell)}`;
  return mayBeSeen
    ? [wanted, 'wäre', `entweder sichtbar, oder es ginge ${drop} auf eine andere Höhe abwärts`]
    : ['es', 'ginge', `${drop} abwärts, aber nicht auf ${wanted}`];
}

function neverHidden(
  { clue, isInFront }: { clue: Clue; isInFront: boolean },
  say: Phrases,
  viewer: string,
): Clause {
  return isInFront
    ? [say.the(clue.value), 'stünde', `${seenBy(viewer)}ganz vorn und wäre nicht verdeckt`]
    : [`${seenBy(viewer)}direkt vor ${say.the(clue.value, 'dat')}`, 'könnte', 'kein höheres Haus stehen'];
}

export default { hiddenTooSoon, neverHidden };

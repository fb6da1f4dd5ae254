import type { Clue } from '../../../../data/puzzle.ts';
import type { TooSoon } from '../../../facts/rules/hidden.ts';
import type { Phrases } from '../../reasons/phrases.ts';

/** Only a clue that is named needs saying. */
const from = (viewer: string): string => (viewer === 'il' || viewer === 'l’indice' ? '' : `pour ${viewer}, `);

function hiddenTooSoon(
  { clue, building: { cell, value }, isSurelyHidden, mayBeSeen }: TooSoon,
  say: Phrases,
  viewer: string,
): string {
  const wanted = say.the(clue.value);
  if (isSurelyHidden && value !== undefined)
    return `${from(viewer)}${say.the(value)} en ${say.cell(cell)} serait caché avant ${wanted}`;
  const drop = `les hauteurs redescendraient au plus tard en ${say.cell(cell)}`;
  return mayBeSeen
    ? `${from(viewer)}soit ${wanted} serait visible, soit ${drop}, sur une autre hauteur`
    : `${from(viewer)}${drop}, sur une autre hauteur que ${wanted}`;
}

function neverHidden(
  { clue, isInFront }: { clue: Clue; isInFront: boolean },
  say: Phrases,
  viewer: string,
): string {
  const wanted = say.the(clue.value);
  return isInFront
    ? `${from(viewer)}${wanted} serait en tête, où rien ne le cache`
    : `${from(viewer)}aucun immeuble plus haut ne pourrait se trouver juste devant ${wanted} pour le cacher`;
}

export default { hiddenTooSoon, neverHidden };

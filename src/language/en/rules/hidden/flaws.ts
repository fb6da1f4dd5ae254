import type { Clue } from '../../../../data/puzzle.ts';
import type { TooSoon } from '../../../facts/rules/hidden.ts';
import type { Phrases } from '../../reasons/phrases.ts';

/** "it" would not do after a building has been named. */
const from = (viewer: string): string => (viewer === 'it' || viewer === 'the clue' ? '' : ` from ${viewer}`);

function hiddenTooSoon(
  { clue, building: { cell, value }, isSurelyHidden, mayBeSeen }: TooSoon,
  say: Phrases,
  viewer: string,
): string {
  const wanted = say.the(clue.value);
  if (isSurelyHidden && value !== undefined)
    return `${say.the(value)} in ${say.cell(cell)} would be hidden${from(viewer)} before ${wanted} is`;
  const drop = `the heights${from(viewer)} would drop by ${say.cell(cell)} at the latest`;
  return mayBeSeen
    ? `either ${wanted} would be seen, or ${drop}, to another height`
    : `${drop}, and not to ${wanted}`;
}

function neverHidden(
  { clue, isInFront }: { clue: Clue; isInFront: boolean },
  say: Phrases,
  viewer: string,
): string {
  const wanted = say.the(clue.value);
  return isInFront
    ? `${wanted} would stand in front, where nothing hides it${from(viewer)}`
    : `no taller building could stand right before ${wanted} to hide it${from(viewer)}`;
}

export default { hiddenTooSoon, neverHidden };

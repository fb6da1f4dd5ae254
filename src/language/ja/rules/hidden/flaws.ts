import type { Clue } from '../../../../data/puzzle.ts';
import type { TooSoon } from '../../../facts/rules/hidden.ts';
import type { Phrases } from '../../reasons/phrases.ts';

const from = (viewer: string): string => viewer && `${viewer}から見て、`;

function hiddenTooSoon(
  { clue, building: { cell, value }, isSurelyHidden, mayBeSeen }: TooSoon,
  say: Phrases,
  viewer: string,
): string {
  const wanted = say.height(clue.value);
  if (isSurelyHidden && value !== undefined)
    return `${from(viewer)}${say.cell(cell)}の${say.height(value)}が${wanted}より先に隠れてしまいます`;
  const drop = `遅くとも${say.cell(cell)}までに${wanted}以外のビルが先に隠れてしまいます`;
  return `${from(viewer)}${mayBeSeen ? `${wanted}が見えてしまうか、` : ''}${drop}`;
}

function neverHidden(
  { clue, isInFront }: { clue: Clue; isInFront: boolean },
  say: Phrases,
  viewer: string,
): string {
  const wanted = say.height(clue.value);
  return isInFront
    ? `${from(viewer)}${wanted}が先頭に来るので隠れません`
    : `${from(viewer)}${wanted}のすぐ手前に、それを隠す高いビルを置けません`;
}

export default { hiddenTooSoon, neverHidden };

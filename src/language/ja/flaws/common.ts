// Each flaw ends a sentence. Its `viewer` is the name of a clue, or empty where that goes without saying.
import type { Cell, Clue } from '../../../data/puzzle.ts';
import type { WrongTotal } from '../../facts/totals.ts';
import type { Phrases } from '../reasons/phrases.ts';

export function seenFrom(viewer: string): string {
  return viewer && `${viewer}から`;
}

export function emptyCell({ cell }: { cell: Cell }, say: Phrases): string {
  return `${say.cell(cell)}に入る${say.noun}がなくなります`;
}

export function noPlace({ value }: { value: number }, say: Phrases): string {
  return `${say.all(value)}の入る場所がなくなります`;
}

export function wrongTotal(
  { isTooMany, seen, heights, isExact, hidden, screen }: WrongTotal,
  say: Phrases,
  viewer: string,
): string {
  const bound = isExact ? '' : isTooMany ? '少なくとも' : '多くても';
  const namesHidden = hidden.length > (screen ? 1 : 0) && !isExact;
  const cause = screen ? `${say.height(screen.value)}が${say.cell(screen.before)}の手前に来るため` : '';
  const why = namesHidden ? `${cause}${say.cells(hidden)}が隠れ、` : cause && `${cause}、`;
  const amount = say.amount(heights);
  const which = seen.length > 0 ? `（${say.buildings(seen)}）` : '';
  if (amount.endsWith('棟'))
    return `${why}${seenFrom(viewer)}${bound}${amount}${which}${isTooMany ? 'が見えてしまいます' : 'しか見えません'}`;
  return `${why}${seenFrom(viewer)}見える高さは${bound}${amount}${which}${isTooMany ? 'になってしまいます' : 'にしかなりません'}`;
}

/** `front` is how the line starts, from the clue. */
export function unmetClue({ front }: { clue: Clue; front: number[] }, say: Phrases, viewer: string): string {
  return `${front.length > 0 ? `手前から${say.reading(front)}の並びでは` : ''}${viewer || '手がかり'}を満たせません`;
}

import type { Cell, Clue } from '../../../data/puzzle.ts';
import type { WrongTotal } from '../../facts/totals.ts';
import { que } from '../grammar.ts';
import type { Phrases } from '../reasons/phrases.ts';

export function emptyCell({ cell }: { cell: Cell }, say: Phrases): string {
  return `il ne resterait rien pour ${say.cell(cell)}`;
}

export function noPlace({ value }: { value: number }, say: Phrases): string {
  return `il n’y aurait plus de place pour ${say.the(value)}`;
}

export function wrongTotal(
  { isTooMany, seen, heights, isExact, hidden, screen }: WrongTotal,
  say: Phrases,
  viewer: string,
): string {
  const unseen =
    hidden.length > 0 && !isExact ? `, ${say.cells(hidden)} étant caché${hidden.length > 1 ? 's' : ''}` : '';
  const why = screen
    ? `${hidden.length > 1 ? unseen : ''}, car ${say.the(screen.value)} serait devant ${say.cell(screen.before)}`
    : unseen;
  const amount = say.amount(heights);
  const exactly = isTooMany ? `verrait ${amount}` : `ne verrait ${que(amount)}`;
  const sees = isExact ? exactly : `verrait au ${isTooMany ? 'moins' : 'plus'} ${amount}`;
  return `${viewer} ${sees}${seen.length > 0 ? ` (${say.buildings(seen)})` : ''}${why}`;
}

/** `front` is how the line starts, from the clue. */
export function unmetClue({ front }: { clue: Clue; front: number[] }, say: Phrases, viewer: string): string {
  return `${viewer} ne pourrait pas être respecté${front.length > 0 ? ` avec ${say.reading(front)} en tête` : ''}`;
}

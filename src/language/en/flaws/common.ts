import type { Cell, Clue } from '../../../data/puzzle.ts';
import type { WrongTotal } from '../../facts/totals.ts';
import type { Phrases } from '../reasons/phrases.ts';

export function emptyCell({ cell }: { cell: Cell }, say: Phrases): string {
  return `nothing would be left for ${say.cell(cell)}`;
}

export function noPlace({ value }: { value: number }, say: Phrases): string {
  return `there would be no room for ${say.the(value)}`;
}

export function wrongTotal(
  { isTooMany, seen, heights, isExact, hidden, screen }: WrongTotal,
  say: Phrases,
  viewer: string,
): string {
  const bound = isTooMany ? 'at least ' : 'at most ';
  const unseen = hidden.length > 0 && !isExact ? `, with ${say.cells(hidden)} hidden` : '';
  const why = screen
    ? `${hidden.length > 1 ? unseen : ''}, as ${say.the(screen.value)} would be in front of ${say.cell(screen.before)}`
    : unseen;
  const exactly = isTooMany ? '' : 'only ';
  return `${viewer} would see ${isExact ? exactly : bound}${say.amount(heights)}${seen.length > 0 ? ` (${say.buildings(seen)})` : ''}${why}`;
}

/** `front` is how the line starts, from the clue. */
export function unmetClue({ front }: { clue: Clue; front: number[] }, say: Phrases, viewer: string): string {
  return `${viewer} could not be met${front.length > 0 ? ` with ${say.reading(front)} in front` : ''}`;
}

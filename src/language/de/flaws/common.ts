// Each flaw is a clause in the subjunctive. Its `viewer` is feminine: "sie", "die Randzahl", "die 3 links".
import type { Cell, Clue } from '../../../data/puzzle.ts';
import type { WrongTotal } from '../../facts/totals.ts';
import type { Clause } from '../reasons/clauses.ts';
import type { Phrases } from '../reasons/phrases.ts';

export function emptyCell({ cell }: { cell: Cell }, say: Phrases): Clause {
  return [`für ${say.cell(cell)}`, 'bliebe', 'nichts übrig'];
}

export function noPlace({ value }: { value: number }, say: Phrases): Clause {
  return [`für ${say.the(value, 'acc')}`, 'wäre', 'kein Platz mehr'];
}

export function wrongTotal(
  { isTooMany, seen, heights, isExact, hidden, screen }: WrongTotal,
  say: Phrases,
  viewer: string,
): Clause {
  const bound = isTooMany ? 'mindestens ' : 'höchstens ';
  const exactly = isTooMany ? '' : 'nur ';
  const isUnseenNamed = hidden.length > (screen ? 1 : 0) && !isExact;
  const causes = [
    ...(isUnseenNamed ? [`${say.cells(hidden)} ${hidden.length > 1 ? 'wären' : 'wäre'} verdeckt`] : []),
    ...(screen ? [`${say.the(screen.value)} stünde vor ${say.cell(screen.before)}`] : []),
  ];
  const names = seen.length > 0 ? ` (${say.buildings(seen, 'acc')})` : '';
  const why = causes.length > 0 ? `, denn ${causes.toReversed().join(', und ')}` : '';
  return [viewer, 'sähe', `${isExact ? exactly : bound}${say.amount(heights)}${names}${why}`];
}

/** `front` is how the line starts, from the clue. */
export function unmetClue({ front }: { clue: Clue; front: number[] }, say: Phrases, viewer: string): Clause {
  return [
    viewer,
    'wäre',
    `${front.length > 0 ? `mit dem Anfang ${say.reading(front)} ` : ''}nicht zu erfüllen`,
  ];
}

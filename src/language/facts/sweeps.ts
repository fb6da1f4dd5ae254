// Several singles at once.
import type { House } from '../../data/house.ts';
import type { Mark } from '../../data/puzzle.ts';
import { runsOf } from '../../data/runs.ts';

/** Without a house, the cell has one candidate. */
export type Single = Mark & { house?: House };

/** A sweep stands by itself, a result is what a move was after, and a sequel follows from what was just said. */
export type SinglesRole = 'sweep' | 'result' | 'sequel';

export interface Singles {
  singles: Single[];
  role: SinglesRole;
  /** Kinds of house that they rest on, and that a reader may forget. */
  overlooked: string[];
}

/** Those in a row that are found the same way, in a house or in a cell, share a sentence. */
export function runsOfSingles(singles: readonly Single[]): Single[][] {
  return runsOf(singles, ({ house }) => (house ? 'house' : 'cell'));
}

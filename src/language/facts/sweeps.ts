// Several singles at once.
import type { House } from '../../data/house.ts';
import type { Mark } from '../../data/puzzle.ts';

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
  const runs: Single[][] = [];
  for (const single of singles) {
    const run = runs.at(-1);
    if (run && !run[0].house === !single.house) run.push(single);
    else runs.push([single]);
  }
  return runs;
}

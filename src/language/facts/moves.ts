// What only a walkthrough tells: like steps merged, reminders, and suppositions.
import type { Struck } from '../../data/facts.ts';
import type { Cell, Clue, Mark } from '../../data/puzzle.ts';

/** What a clue keeps out of its nearest lots. */
export interface Bound {
  clue: Clue;
  struck: Struck[];
}

export type BoundKind = 'distance-bound' | 'two-runner-up';

/** What is known of a line's open cells. */
export interface Recalled {
  places: { value: number; cells: Cell[] }[];
  held: { cell: Cell; values: number[] }[];
  struck: Struck[];
}

export interface TallestPlaced {
  technique: 'clue-one' | 'facing-clues';
  marks: Mark[];
  /** For each mark, the clue from which it is found. */
  clues: Clue[];
}

export interface Supposed {
  cell: Cell;
  values: number[];
}

// Singles and exclusions.
import type { House } from '../../data/house.ts';
import type { Cell } from '../../data/puzzle.ts';

export interface NakedSingle {
  cell: Cell;
  value: number;
  /** What the answers in each of its houses take from it, */
  taken: { house: House; values: number[] }[];
  /** and what earlier reasoning took. */
  ruledOut: number[];
}

export interface Exclusion {
  house: House;
  value: number;
  holders: Cell[];
}

export interface HiddenSingle {
  house: House;
  value: number;
  /** Several only for parks. */
  places: Cell[];
  /** Cells elsewhere with that value, which keep it out of `blocked` open cells. None, if too many to name. */
  blockers: Cell[];
  blocked: number;
  /** The other open cells, which have lost it to earlier reasoning. */
  missed: Cell[];
}

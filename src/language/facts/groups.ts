// Pairs and larger subsets, overlaps of houses, and wings.
import type { Tie } from '../../data/facts.ts';
import type { House } from '../../data/house.ts';
import type { Cell } from '../../data/puzzle.ts';

export interface Subset {
  house: House;
  cells: Cell[];
  values: number[];
}

export interface Overlap {
  house: House;
  /** It holds all the `places` that `house` has for the value. */
  other: House;
  value: number;
  places: Cell[];
}

export interface Wing {
  pivot: Cell;
  pivotValues: number[];
  /** Each tip is `value` or its `other`, which the pivot may take. */
  tips: (Tie & { other: number })[];
  value: number;
  /** The cells of which one must take the value. */
  takers: Cell[];
  /** For each cell that loses it, how it is in line with the takers. */
  ties: Tie[][];
}

import type { House } from '../../../data/house.ts';
import type { Cell } from '../../../data/puzzle.ts';

export interface ParityCount {
  house: House;
  isOdd: boolean;
  /** They hold all the house's odd heights, or all its even ones. */
  cells: Cell[];
}

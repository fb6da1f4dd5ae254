import type { Tie } from '../../../data/facts.ts';
import type { House } from '../../../data/house.ts';

export interface Crossing {
  house: House;
  value: number;
  /** Where the house can have the value, and how each place is in line with the cell that loses it. */
  places: Tie[];
}

import type { House } from '../../../data/house.ts';
import type { Cell, Mark } from '../../../data/puzzle.ts';

export interface Crossing {
  house: House;
  value: number;
  places: Cell[];
}

export interface Leftovers {
  lines: House[];
  regions: House[];
  /** The cells of the lines outside the regions, and those of the regions outside the lines. */
  innies: Cell[];
  outies: Cell[];
  /** The one of those two that the conclusion is drawn from. */
  from: Cell[];
  /** What it is known to hold, if that is the point rather than what it lacks. */
  holder?: Mark;
}

// Finned fish, almost locked sets, and unique rectangles.
import type { House } from '../../data/house.ts';
import type { Cell } from '../../data/puzzle.ts';
import type { TechniqueId } from '../../data/techniques.ts';
import type { Spot } from './links.ts';

export interface FinnedFish {
  technique: TechniqueId;
  value: number;
  bases: House[];
  covers: House[];
  fins: Cell[];
}

export interface AlsXz {
  sets: { house: House; cells: Cell[]; values: number[] }[];
  /** The value that only one set can hold, and the one that some set must, each with its places in both. */
  x: Spot;
  z: Spot;
}

export interface UniqueRectangle {
  /** Round the rectangle. The first has only the pair. */
  corners: Cell[];
  pair: number[];
  /** The corners that have other candidates. */
  roof: Cell[];
  way:
    | { kind: 'corner' }
    | { kind: 'extra'; value: number }
    | { kind: 'subset'; house: House; partners: Cell[]; values: number[] }
    | { kind: 'locked'; houses: House[]; value: number };
}

// Chains of strong and weak links.
import type { House } from '../../data/house.ts';
import type { Cell } from '../../data/puzzle.ts';
import type { TechniqueId } from '../../data/techniques.ts';

/** A value in one cell, or somewhere in a group. */
export interface Spot {
  cells: Cell[];
  value: number;
}

/** A strong link: if not `from`, then `to`. Without a house, they are the two candidates of a cell. */
export interface Stride {
  from: Spot;
  to: Spot;
  house?: House;
}

export interface Chain {
  technique: TechniqueId;
  strides: Stride[];
}

import type { Cell } from '../../../data/puzzle.ts';

export interface SignBound {
  cell: Cell;
  /** Across the sign. */
  other: Cell;
  isLower: boolean;
  /** The most that the other can be if this is the lower, or else the least. */
  limit: number;
  /** The other is decided. */
  isExact: boolean;
}

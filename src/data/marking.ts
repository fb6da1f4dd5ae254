import type { Cell } from './puzzle.ts';

/** One thing that a rule draws inside the grid, such as a cage with its sum. */
export interface Marking {
  cells: Cell[];
  /** What it says of them. Only its rule knows the meaning. */
  value: number;
}

export interface RuleMarking extends Marking {
  /** The rule's id, such as `cages`. */
  rule: string;
}

export function inReadingOrder(a: Cell, b: Cell): number {
  return a.row - b.row || a.col - b.col;
}

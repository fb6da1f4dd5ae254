// What one counting clue says at a glance.
import type { Cell, Clue } from '../../data/puzzle.ts';

export interface StripFacts {
  clue: Clue;
  cells: Cell[];
}

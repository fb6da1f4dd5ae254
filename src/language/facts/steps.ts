// Routine crossing out, and mistakes.
import type { Cell, Mark } from '../../data/puzzle.ts';

export interface CrossingOut {
  /** The decided cells to start from. None, where givens outside the cells to fill do the excluding. */
  sources: Mark[];
  /** The kinds of house that every cell lies in, and those that only some do. */
  kinds: string[];
  rareKinds: string[];
  /** The cells left with one candidate, and if those were followed up, the ones that they leave in turn. */
  left: Mark[];
  leftInTurn?: Mark[];
}

export interface Mistakes {
  wrong: Cell[];
  /** The rule that the answers break outright, already in words. */
  violation?: string;
  /** Cells whose notes lack the right value. */
  lacking: Cell[];
}

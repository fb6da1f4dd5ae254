// A puzzle that was read from a picture.
import type { Cell, Side } from '../../data/puzzle.ts';

export type Place = Cell | { side: Side; index: number };

export interface ScanFacts {
  /** The name of the puzzle's kind, with its size. */
  kind: string;
  clues: number;
  givens: number;
  answers: number;
}

import type { Clue } from '../../../data/puzzle.ts';

export interface Product {
  clue: Clue;
  /** All the ways to make it from the heights above 1, with the tallest. */
  ways: number[][];
}

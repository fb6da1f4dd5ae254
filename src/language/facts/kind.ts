/** All that the name of a puzzle's kind depends on. */
export interface Kind {
  size: number;
  /** Their ids, in the order of the list. */
  rules: readonly string[];
  /** False for a Sudoku and its like. */
  isClued: boolean;
}

/** What the houses of some puzzles are to be filled with. */
export interface Values {
  /** They are heights rather than mere numbers. */
  areHeights: boolean;
  /** How many of the puzzles have symbols of their own. */
  symbols: 'all' | 'some' | 'none';
  /** The largest number, if all the puzzles have the same. */
  tallest?: number;
}

// What reasons are made of, in any language. A value is a height, or -1 for a park.
import type { Cell, Clue } from './puzzle.ts';

/** Candidates that a cell loses. */
export interface Struck {
  cell: Cell;
  values: number[];
  /** The candidates that stay. */
  kept: number[];
  /** What the cell then holds, if only one candidate is left. */
  left?: number;
}

/** A building, known by its height, by its cell, or by both. */
export type Building = { cell: Cell; value?: number } | { cell?: undefined; value: number };

/** A cell, and the kind of house that it shares with the one spoken of. */
export interface Tie {
  cell: Cell;
  kind: string;
}

/** What all the sentences about one puzzle have in common. */
export interface Setting {
  size: number;
  parks: number;
  symbols?: string[];
  /** Cells hold buildings. In a Sudoku nothing is tall. */
  hasHeights: boolean;
  /** The rule that says what a clue means, unless clues count the buildings seen. */
  clueRule?: string;
  /** What to call a cell, in place of its row and column. */
  letterOf?: (cell: Cell) => string;
  /** The clue that the sentence before was about. */
  topic?: Clue;
}

// What reasons are made of, in any language. A value is a height, or -1 for a park.
import type { Cell } from './puzzle.ts';

export interface HouseName {
  /** `row`, `column`, or a kind that a rule brings. */
  kind: string;
  index: number;
}

/** Candidates that a cell loses. */
export interface Struck {
  cell: Cell;
  values: number[];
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
  /** For children: cells are named in words. */
  isPlain?: boolean;
}

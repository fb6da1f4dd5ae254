// The words of a rule, `src/language/en/rules/NAME/prose.ts`.
import type { House } from '../../data/house.ts';
import type { Marking } from '../../data/marking.ts';
import type { Puzzle } from '../../data/puzzle.ts';

export interface ClueProse {
  /** Completes "A clue outside the grid tells … when you look along the row or column from there." */
  tells: string;
  /** Completes "The 3 left of row 1 …", given the clues that the filled line would meet. */
  finds(readings: readonly number[]): string;
}

export interface RuleProse {
  /** As in a list after the size: "odd and even". */
  name: string;
  /** The rule in a sentence or two, for a chooser or the game. */
  summary: string;
  /** The rule on paper, where it says more than the summary. These puzzles have it, maybe among others. */
  inFull?(puzzles: readonly Puzzle[]): string;
  /** The kind of puzzle that it makes of `genre`, if that has a name of its own. */
  genre?(genre: string, isClued: boolean): string | undefined;
  house?: {
    kind: string;
    name(house: House): string;
    /** Completes "every row, column and …". */
    every: string;
    /** If its names need explaining: how to spot one, and what a walkthrough says before the first. */
    legend?: { mention: RegExp; text: string };
  };
  /** Replaces the sentence on filling the grid. `each` is "each height from 1 to 5". */
  filling?(each: string): string;
  clue?: ClueProse;
  marking?: {
    /** "the 12 cage at r1c1". */
    name(marking: Marking): string;
    /** A whole sentence. `values` are those of its cells, as in a grid. */
    broken(marking: Marking, values: readonly number[], puzzle: Puzzle): string;
  };
}

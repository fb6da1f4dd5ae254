// The words of a rule, `rules/NAME/prose.ts` in a language's folder.
import type { House } from '../data/house.ts';
import type { Marking } from '../data/marking.ts';
import type { Puzzle } from '../data/puzzle.ts';

export interface ClueProse {
  /** Completes "A clue outside the grid tells … when you look along the row or column from there." */
  tells: string;
  /** Completes "The 3 left of row 1 …", given the clues that the filled line would meet. */
  finds(readings: readonly number[]): string;
}

/** A kind of puzzle in a chooser. */
export interface KindWords {
  title: string;
  summary: string;
}

/** A language that declines may have types of its own for a `Name` ("box 3") and a `Noun` ("box"). */
export interface RuleProse<Name = string, Noun = string> {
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
    noun: Noun;
    name(house: House): Name;
    /** Completes "every row, column and …". */
    every: string;
    /** If its names need explaining: how to spot one, and what a walkthrough says before the first. */
    legend?: { mention: RegExp; text: string };
  };
  /** Replaces the sentence on filling the grid. `each` is "each height from 1 to 5". */
  filling?(each: string): string;
  clue?: ClueProse;
  /** Names its control among the generator's options, if its name will not do. */
  label?: string;
  /** The kinds in its offer that go by words of their own. */
  kinds?: Record<string, KindWords>;
  /** What a screen reader says of a cell that it marks, given facts from the rule's `render.ts`. */
  cell?(...facts: never[]): string;
  marking?: {
    /** "the 12 cage at r1c1". */
    name(marking: Marking): Name;
    /** A whole sentence. `values` are those of its cells, as in a grid. */
    broken(marking: Marking, values: readonly number[], puzzle: Puzzle): string;
  };
}

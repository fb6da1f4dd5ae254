// The other half of a rule's part in generating (see offers/offer.ts), for a rule whose option may be `true`:
// src/rules/NAME/generate/maker.ts makes up what the option would otherwise have to hold. A rule that is a switch,
// a number or a kind of clue needs none.
//
// Most need only `markingsOf`. The generator writes those into the draft, and takes away each one that the puzzle
// can spare, as it does with clues.
import type { Marking } from '../data/marking.ts';
import type { Cell, Grid, Level, Puzzle } from '../data/puzzle.ts';
import type { Random } from '../model/random.ts';

/** What a maker of houses works with. */
export interface Site {
  /** The board so far: the other rules, without clues or givens. */
  rules: Puzzle;
  /** A full grid that obeys them. */
  solution: Grid;
  random: Random;
  /** Where the wanted symmetry takes a cell. */
  imageOf(cell: Cell): Cell;
  /**
   * A grid that obeys other rules, found by changing `near`. Undefined if none turns up soon, or if the solution
   * is the setter's and would have to change.
   */
  refit(rules: Puzzle, near: Grid): Grid | undefined;
}

/** A change that makes a rule's markings tell less. */
export interface Loosening {
  /** Where it happens. Changes that the wanted symmetry takes to each other are made together. */
  cells: Cell[];
  /** The markings afterwards. Undefined where it cannot be made, and the same list where it has been. */
  apply(markings: readonly Marking[]): readonly Marking[] | undefined;
}

export interface Maker {
  /** Adds houses to the site's rules, with a solution that fits. Undefined if this try has failed. */
  layOut?(site: Site): Pick<Site, 'rules' | 'solution'> | undefined;
  /** All that the rule could mark on a solution, in the form of its model's `markings`. */
  markingsOf?(solution: Grid): Marking[];
  /** The part of those to start with, where givens can make up for the rest. By default all. */
  share?: number;
  /** For markings that grow and merge: rounds of changes, each tried in a random order. */
  loosenings?(solution: Grid, level: Level, random: Random): Loosening[][];
  /** Whether the markings that are left make a good puzzle. One at least is always needed. */
  accepts?(markings: readonly Marking[], size: number): boolean;
}

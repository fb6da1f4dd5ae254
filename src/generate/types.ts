import type { Grid, Level, Puzzle, Side } from '../data/puzzle.ts';
import type { SearchOptions } from '../model/budget.ts';

export const MIN_GENERATED_SIZE = 2;
export const MAX_GENERATED_SIZE = 16;

export const CLUE_CHOICES = ['few', 'all', 'none'] as const;
export const GIVEN_CHOICES = ['few', 'none'] as const;
export const PATTERN_SYMMETRIES = ['none', 'half-turn', 'quarter-turn', 'mirror', 'diagonal'] as const;

export type PatternSymmetry = (typeof PATTERN_SYMMETRIES)[number];

/** A puzzle's own keys for its rules. One that holds a drawing may instead be `true`, for one to be made. */
export type RuleOptions = {
  [Key in Exclude<keyof Puzzle, 'size' | 'givens' | Side>]?:
    | Puzzle[Key]
    | (NonNullable<Puzzle[Key]> extends object[] ? boolean : never);
};

export interface GenerateOptions extends RuleOptions, SearchOptions {
  /** 2 to 16. It may be left out when `solution` or a rule, such as `box`, tells it. */
  size?: number;
  /** What `rate` must say. Without it the puzzle is easy or medium, unless other options need more. */
  level?: Level;
  /** The same seed and options give the same puzzle. `7` and `'7'` are the same seed. */
  seed?: number | string;
  /** `few` (the default) keeps as few as the level allows. `none` with `box` makes a Sudoku. */
  clues?: (typeof CLUE_CHOICES)[number];
  /** `few` (the default) keeps as few given cells as the level allows. */
  givens?: (typeof GIVEN_CHOICES)[number];
  /** The places of the clues and givens have this symmetry. */
  symmetry?: PatternSymmetry;
  /** One or more techniques that the explanation must use, named as in `rate`. */
  technique?: string | readonly string[];
  /** The filled grid that the puzzle must have as its solution. */
  solution?: Grid;
  /** How many drafts to try before giving up. The default depends on the size. */
  attempts?: number;
}

export interface Generated {
  puzzle: Puzzle;
  solution: Grid;
  level: Level;
}

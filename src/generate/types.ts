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

/** Where clues and givens stand, laid out as in a puzzle. A key that is left out has none. */
export type Places = { [Key in Side]?: readonly boolean[] } & { givens?: readonly (readonly boolean[])[] };

export interface GenerateOptions extends RuleOptions, SearchOptions {
  /** 2 to 16. It may be left out when `template`, `places`, `solution` or a rule, such as `box`, tells it. */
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
  /** A puzzle whose clues, givens and rules all stay. Others are added as the level needs. */
  template?: Puzzle;
  /** A clue or a given stands at each of these, and nowhere else. */
  places?: Places;
  /** Every clue is one of these numbers. */
  clueValues?: readonly number[];
  /** How many drafts to try before giving up. The default depends on the size. */
  attempts?: number;
}

/** Those that are neither a rule nor a limit on the search. The command has a flag for each. */
export const OWN_OPTIONS: readonly (keyof GenerateOptions)[] = [
  'size',
  'level',
  'seed',
  'clues',
  'givens',
  'symmetry',
  'technique',
  'solution',
  'template',
  'places',
  'clueValues',
  'attempts',
];

export interface Generated {
  puzzle: Puzzle;
  solution: Grid;
  level: Level;
}

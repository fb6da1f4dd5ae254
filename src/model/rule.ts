// The model's part of a rule, `src/rules/NAME/model.ts`: its keys, their validation, and what it compiles to.
// Everything else in the package works from these, and never asks which rule it has.
import type { House } from '../data/house.ts';
import type { Marking } from '../data/marking.ts';
import type { ClueKind, Puzzle } from '../data/puzzle.ts';
import type { ClueReader, Condition } from './automaton.ts';
import { checkFlag } from './checks.ts';
import type { Turn } from './turn.ts';

/** What a rule draws inside the grid. Turning, analysis and thinning all go through this list. */
export interface Markings {
  list(puzzle: Puzzle): Marking[];
  /** The order of a marking's cells matters, as for a sign. */
  isDirected?: true;
  /** The rule's keys for just these markings. Call `writeMarkings`, which puts them in order first. */
  write(markings: readonly Marking[], size: number): Partial<Puzzle>;
  /**
   * The plain check, which shares no reasoning with any solver. `values` are those of the marking's cells, as in a
   * grid. While some are empty it is true only if the others already break the rule.
   */
  isBroken(marking: Marking, values: readonly number[]): boolean;
  /** Together these accept just what the marking allows. Without them, the rule's `allows` says it all. */
  conditions?(marking: Marking, puzzle: Puzzle): Condition[];
}

export interface Rule {
  /** The keys of a puzzle that it reads. The first is its name in errors. */
  keys: readonly (keyof Puzzle)[];
  /** Throws `PuzzleError` unless its keys are well formed. Called when one is there, after `size` is checked. */
  check?(puzzle: Puzzle): void;
  isOn(puzzle: Puzzle): boolean;
  /** Its keys as they are written out, unless those are its markings, or its first key with only plain values in it. */
  copy?(puzzle: Puzzle): Partial<Puzzle>;
  /** Its keys on the turned or mirrored board, if that changes more than its markings. */
  turn?(puzzle: Puzzle, turn: Turn): Partial<Puzzle>;

  /** Houses beside the rows and columns. Puzzles of one size and `key` must have the same. A numeric key is below 64. */
  houses?: { key(puzzle: Puzzle): string | number; list(puzzle: Puzzle): House[] };
  /** Whether a cell may hold a value, before any reasoning. */
  allows?(puzzle: Puzzle, row: number, col: number, value: number): boolean;
  /** The meaning that it gives to clues. */
  clues?: { kind: ClueKind; reader: ClueReader };
  markings?: Markings;
  /** Conditions that follow from the rest. They only speed up the search. */
  implied?(puzzle: Puzzle, houses: readonly House[]): Condition[];

  /** Its key is a map of the cells, although it has no markings. */
  isMap?: true;
  /** It makes a kind of puzzle that needs no clues, as boxes make a Sudoku. */
  needsNoClues?: true;
  /** Only the first row is filled, from its left clue. Such a rule combines with no other, and is never turned. */
  fillsFirstRow?: true;
}

type Basics = Pick<Rule, 'keys' | 'check' | 'isOn'>;
type FlagKey = { [Key in keyof Puzzle]-?: boolean extends Puzzle[Key] ? Key : never }[keyof Puzzle];

/** A rule that a key switches on by being `true`. */
export function flagRule(key: FlagKey): Basics {
  return {
    keys: [key],
    check: (puzzle) => checkFlag(puzzle, key),
    isOn: (puzzle) => puzzle[key] === true,
  };
}

/** A rule that is nothing but a value of `clueKind`. */
export function clueKindRule(kind: ClueKind, reader: ClueReader): Rule {
  return {
    keys: ['clueKind'],
    isOn: ({ clueKind }) => clueKind === kind,
    clues: { kind, reader },
  };
}

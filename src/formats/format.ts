// What a format is. Each has one file in known/ and one line in list.ts, or comes from a rule's part.
import type { Message, PuzzleError } from '../data/errors.ts';
import type { Grid, Puzzle } from '../data/puzzle.ts';
import type { LanguageOptions } from '../language/languages.ts';
import type { NumberedLine, Read, Reading, Setting } from './reading.ts';
import type { Line } from './text/line.ts';

/** A file that announces itself in its first line, and runs on for as many lines as it needs. */
export interface Passage<Result> {
  /** Is asked about each later line, until it says no. */
  takes(line: NumberedLine): boolean;
  read(lines: readonly NumberedLine[]): Result;
}

export interface Block {
  /** The lines used up. */
  count: number;
  /** With `lines`, each row is a puzzle of its own; with `nothing`, there is no row. */
  result: Reading | PuzzleError | 'lines' | 'nothing';
}

/** The places where a format can show itself. Each sniffs, and gives undefined for what is not its own. */
export interface Reader {
  /** An ID or an address, among other words unless `isAlone`. */
  inWord?(word: string, isAlone: boolean): Read | undefined;
  /** A puzzle on one line. */
  inLine?(line: string): Read | undefined;
  inFile?(firstLine: string): Passage<Reading | undefined> | undefined;
  /** Typed rows. `lines` starts with one that is not blank, and reaches beyond the end of any one puzzle. */
  inBlock?(lines: readonly Line[], setting: Setting): Block | undefined;
  /** Lines that the format's programs print around their puzzles. */
  remarks?: RegExp;
}

/** A key of `Puzzle`, or `clues` for all four sides. */
export type Held = keyof Puzzle | 'clues';

/** What a format may write beside the puzzle. */
export interface Publishing extends LanguageOptions {
  /** The puzzle as it was given, with keys such as `title`. */
  record?: object;
  /** Its only solution, if the format `checksAnswers`. */
  solution?: Grid;
}

export interface Format<Name extends string = string> extends Reader {
  name: Name;

  /** Formats that differ from this one only in layout or wrapping, so that asking for either allows both. */
  kin?: readonly string[];
  /** Its records take several lines, so a title may stand between two of them. */
  isBlock?: boolean;
  /** Its site tells a player who has found the solution. */
  checksAnswers?: boolean;
  /** What the text can hold of this puzzle. One with anything more is refused, whatever that is. */
  holds(puzzle: Puzzle): readonly Held[];
  /** Takes a normalized puzzle. There is no line break at the end. */
  write(puzzle: Puzzle, publishing?: Publishing): string;
  /** Why the format's own program will not open the text. */
  doubt?(puzzle: Puzzle): Message | undefined;
}

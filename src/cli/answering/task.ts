// What a command supplies to answer one puzzle. Reading, threads, order and output are the same for all.

import type { PuzzleRecord } from '../../formats/records.ts';
import type { LanguageOptions } from '../../language/languages.ts';
import type { Budget } from '../../model/budget.ts';
import { EXIT } from '../exit.ts';

export interface Answer {
  exit: number;
  /** For `--json`. */
  data: object;
  /** For people, without a final line break. It is worked out only if it is shown. */
  text(): string;
}

/** How text is to look. Workers cannot see the terminal, so they are told. */
export interface View extends LanguageOptions {
  hasColor: boolean;
  columns: number;
  /** There is more than one puzzle, or more may come. */
  isBatch: boolean;
}

export interface Answerer {
  (record: PuzzleRecord, budget: Budget): Answer | undefined;
  /** A short way for a Sudoku that is still a line of 81 digits and dots. Undefined if it declines, at no cost. */
  ofCells?(cells: string, budget: Budget): Answer | undefined;
}

export interface Task<Flags> {
  /** The command's name. */
  name: string;
  /** `tell` writes an answer at once, for a puzzle that has many. It needs `jobs` to be 1. */
  prepare(flags: Flags, view: View, tell: (answer: Answer) => void): Promise<Answerer>;
  /** Whether it uses `tell`. */
  tells?(flags: Flags): boolean;
  /** How a batch tells people its answers apart. */
  layout: BatchStyle;
}

/**
 * `titled`: a `#` heading above each answer, and a blank line between them. `labelled`: the name before each
 * answer, on its line. `bare`: only a blank line after an answer of several lines.
 */
export type BatchStyle = 'titled' | 'labelled' | 'bare';

export const NO_SOLUTION = 'This puzzle has no solution.';
export const UNKNOWN = 'The answer is unknown: the time ran out.';

export function exitOf(status: string): number {
  if (status === 'unknown') return EXIT.outOfTime;
  return status === 'unsolvable' ? EXIT.negative : EXIT.fine;
}

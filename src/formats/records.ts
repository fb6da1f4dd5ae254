// What goes into reading, and what comes out.

import { PuzzleError } from '../data/errors.ts';
import type { Grid, Puzzle } from '../data/puzzle.ts';
import type { ClueOrder } from '../model/clue-order.ts';
import type { ReadableFormat } from './names.ts';

/** Characters in one line, JSON object or saved game. A full 32×32 takes about 4,000. */
export const MAX_RECORD_LENGTH = 1_000_000;
/** Brackets open at once. A puzzle needs 3. */
export const MAX_NESTING = 64;

export interface ReadOptions {
  /** Read only this format, and settle in its favour whatever could be read in two ways. */
  format?: ReadableFormat;
  /** The order of flat clue lists. */
  order?: ClueOrder;
  /** How heights are written: a list, or text such as `ABCD`, `do re mi` or `0-9A-F`. */
  symbols?: string | readonly string[];
}

/** What a player had done in a saved game. */
export interface Progress {
  /** The player's answers; 0 in every other cell, given ones too. */
  entries: Grid;
  /** The heights pencilled into each cell. Most players leave some cells without any. */
  notes: number[][][];
}

export interface PuzzleRecord {
  /** From JSON, it keeps its other keys, such as `id` and `split`. */
  puzzle: Puzzle;
  /** Where it starts, from 1. */
  line: number;
  format: ReadableFormat;
  /** For a flat clue list, the order in which it was read. */
  order?: ClueOrder;
  /** What was assumed. The same assumption always has the same words, so a batch can state it once. */
  warnings: readonly string[];
  progress?: Progress;
}

export interface ErrorRecord {
  /** The cause, without the line. */
  error: string;
  /** Where the fault is, from 1. */
  line: number;
  id?: unknown;
  split?: unknown;
}

export type InputRecord = PuzzleRecord | ErrorRecord;

/** What a format's reader finds, before the heading's rules are added and the whole is validated. */
export type Reading = Omit<PuzzleRecord, 'line' | 'warnings'> & { warnings?: readonly string[] };

/** What a header line or the caller says about the puzzles to come. */
export interface Rules extends Partial<Omit<Puzzle, 'top' | 'bottom' | 'left' | 'right' | 'givens'>> {
  kind?: 'skyscrapers' | 'sudoku' | 'skyscraper sudoku';
}

export interface Context extends Pick<ReadOptions, 'format' | 'order'> {
  rules: Rules;
  /** The text is known to hold a grid, such as a solution, so it is never a list of clues. */
  wantsGrid?: boolean;
}

export interface NumberedLine {
  number: number;
  text: string;
}

/** A fault in one line of a record that has several. */
export class LineError extends PuzzleError {
  readonly line: number;

  constructor(line: number, message: string) {
    super(message);
    this.line = line;
  }
}

export function tooLong(): PuzzleError {
  return new PuzzleError('this record is longer than the limit of 1,000,000 characters');
}

/** What `work` returns, or the `PuzzleError` that it throws. */
export function attempt<T>(work: () => T): T | PuzzleError {
  try {
    return work();
  } catch (error) {
    if (error instanceof PuzzleError) return error;
    throw error;
  }
}

/** The record, unless it is an error: that is thrown, with its line. */
export function expectPuzzle(record: InputRecord): PuzzleRecord {
  if ('error' in record) throw new PuzzleError(`line ${record.line}: ${record.error}`);
  return record;
}

// What every reader is told, and what it gives back.
import { type Message, PuzzleError } from '../data/errors.ts';
import type { Grid, Puzzle, Side } from '../data/puzzle.ts';
import { type READING, readingWarning } from '../language/en/errors/reading.ts';
import type { ClueOrder } from '../model/clue-order.ts';

/** What a player had done in a saved game. */
export interface Progress {
  /** The player's answers; 0 in every other cell, given ones too. */
  entries: Grid;
  /** The heights pencilled into each cell. Most players leave some cells without any. */
  notes: number[][][];
}

/** What a header line or the caller says about the puzzles to come. */
export interface Stated extends Partial<Omit<Puzzle, Side | 'givens'>> {
  kind?: 'skyscrapers' | 'sudoku' | 'skyscraper sudoku' | 'latin square';
}

/** What is known before a record is read. */
export interface Setting {
  format?: string;
  order?: ClueOrder;
  stated: Stated;
  /** The text is known to hold a grid, such as a solution, so it is never a list of clues. */
  wantsGrid?: boolean;
  /** How many texts this one is wrapped in. */
  depth?: number;
  /** The puzzle of the collection that has this number. */
  lookUp?(number: number): Puzzle;
}

type Words = typeof READING;

export interface Context extends Setting {
  /** States something that had to be assumed, or was left over, in this record. */
  warn<Code extends keyof Words>(code: Code, ...facts: Parameters<Words[Code]>): void;
}

/** A puzzle as a format's reader finds it, before the header's rules are added and the whole is validated. */
export interface Reading {
  puzzle: Puzzle;
  format: string;
  order?: ClueOrder;
  warnings?: readonly Message[];
  progress?: Progress;
  /** The keys of the JSON objects that the puzzle was nested in. */
  beside?: object;
  /** The key that held it, as words. */
  under?: string;
}

/** What a wrapper has to say about all that it holds. */
export type Wrapper = Pick<Reading, 'beside' | 'warnings'>;

/** A text that a wrapper held, to be read like any other. */
interface Unwrapped extends Wrapper, Pick<Reading, 'under'> {
  text: string;
}

export type Found = Reading | Unwrapped;
export type Read<Result = Found> = (context: Context) => Result;

export interface NumberedLine {
  number: number;
  text: string;
}

export function inWrapper<Inner extends Found>(inner: Inner, { beside, warnings = [] }: Wrapper): Inner {
  const keys = beside && { ...beside, ...inner.beside };
  return { ...inner, beside: keys, warnings: warnings.concat(inner.warnings ?? []) };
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

/** The error as a fault in one line of a record that has several, unless it knows its line already. */
export function atLine(line: number, { message, code, facts }: PuzzleError): PuzzleError {
  return new PuzzleError(message, { code, facts: { line, ...facts } });
}

/** One attempt at a record. The warnings of one that fails go with it. */
export function tryReading<Result extends Found>(setting: Setting, read: Read<Result>): Result | PuzzleError {
  const warnings: Message[] = [];
  const warn: Context['warn'] = (code, ...facts) => warnings.push(readingWarning(code, ...facts));
  const { format, order, stated, wantsGrid, lookUp } = setting;
  const found = attempt(() => read({ format, order, stated, wantsGrid, lookUp, warn }));
  if (warnings.length === 0 || found instanceof PuzzleError || !('puzzle' in found)) return found;
  return { ...found, warnings: [...warnings, ...(found.warnings ?? [])] };
}

/** The first answer that is not undefined. */
export function firstOf<Item, Answer>(
  items: readonly Item[],
  ask: (item: Item) => Answer | undefined,
): Answer | undefined {
  for (const item of items) {
    const answer = ask(item);
    if (answer !== undefined) return answer;
  }
  return undefined;
}

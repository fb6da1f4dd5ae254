// What goes into reading, and what comes out.
import { type Message, PuzzleError } from '../data/errors.ts';
import type { Puzzle } from '../data/puzzle.ts';
import { inLine } from '../language/en/errors/reading.ts';
import type { ClueOrder } from '../model/clue-order.ts';
import { identityOf } from './input/json.ts';
import type { ReadableFormat } from './names.ts';
import type { Progress } from './reading.ts';

export type { Progress };

export interface ReadOptions {
  /** Read only this format, and settle in its favour whatever could be read in two ways. */
  format?: ReadableFormat;
  /** The order of flat clue lists. */
  order?: ClueOrder;
  /** How heights are written: a list, or text such as `ABCD`, `do re mi` or `0-9A-F`. */
  symbols?: string | readonly string[];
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
  /** The warnings, if there are any, with their codes and facts. */
  codedWarnings?: readonly Message[];
  progress?: Progress;
}

export interface ErrorRecord {
  /** The cause, without the line. */
  error: string;
  /** Where the fault is, from 1. */
  line: number;
  /** The cause as in `PuzzleError`. Every reader sets both. */
  code?: string;
  facts?: object;
  id?: unknown;
  split?: unknown;
}

export type InputRecord = PuzzleRecord | ErrorRecord;

export function withWarnings(record: PuzzleRecord, more: readonly Message[] = []): PuzzleRecord {
  if (more.length === 0) return record;
  record.codedWarnings = record.codedWarnings?.concat(more) ?? more;
  record.warnings = record.codedWarnings.map(({ text }) => text);
  return record;
}

/** `source` is the bad record's JSON value or text, for its `id`. */
export function errorRecord(error: PuzzleError, line: number, source?: unknown): ErrorRecord {
  const { line: own, ...facts } = error.facts as { line?: number };
  return { error: error.message, line: own || line, code: error.code, facts, ...identityOf(source) };
}

export const causeOf = ({ code = '', facts = {}, error }: ErrorRecord): Message => ({
  code,
  facts,
  text: error,
});

/** The record, unless it is an error: that is thrown, with its line in the message and among the facts. */
export function expectPuzzle(record: InputRecord): PuzzleRecord {
  if (!('error' in record)) return record;
  const { error, line, code, facts } = record;
  throw new PuzzleError(inLine(line, error), { code, facts: { ...facts, line } });
}

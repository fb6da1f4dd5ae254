import { PuzzleError } from '../data/errors.ts';
import { listInWords, quoted } from '../language/en/names.ts';
import { CLUE_ORDERS } from '../model/clue-order.ts';
import { Dispatcher } from './detect/dispatcher.ts';
import { formatNamed } from './names.ts';
import type { Context, InputRecord, ReadOptions } from './records.ts';
import { parseSymbols } from './symbols.ts';

function contextOf(options: ReadOptions | undefined): Context {
  const { format, order, symbols } = options ?? {};
  const name = format === undefined ? undefined : formatNamed(format);
  if (name === 'dimacs') throw new PuzzleError('DIMACS is written, but not read');
  if (order !== undefined && !CLUE_ORDERS.includes(order)) {
    throw new PuzzleError(`the order is ${quoted(order)}, but must be ${listInWords(CLUE_ORDERS, 'or')}`);
  }
  if (order && name !== order && CLUE_ORDERS.some((other) => other === name)) {
    throw new PuzzleError(`the format ${name} and the order ${order} contradict each other`);
  }
  return { format: name, order, rules: symbols === undefined ? {} : { symbols: parseSymbols(symbols) } };
}

export function assertText(text: unknown): asserts text is string {
  if (typeof text !== 'string') throw new PuzzleError(`the input is ${quoted(text)}, but must be text`);
}

/**
 * Reads puzzles from text that arrives in chunks, in time linear in its length and in bounded memory.
 * A bad record becomes an error record, and the rest go on. Input with no puzzle gives one error record.
 */
export class RecordReader {
  private readonly dispatcher: Dispatcher;

  /** Throws `PuzzleError` if an option makes no sense. */
  constructor(options?: ReadOptions) {
    this.dispatcher = new Dispatcher(contextOf(options));
  }

  /** The records that this chunk completes. Rows of numbers wait until it is clear what they belong to. */
  push(chunk: string): InputRecord[] {
    assertText(chunk);
    return this.dispatcher.push(chunk);
  }

  /** Call it when the input falls silent. It completes waiting rows that are plainly lists of clues. */
  pause(): InputRecord[] {
    return this.dispatcher.pause();
  }

  end(): InputRecord[] {
    return this.dispatcher.end();
  }
}

/** All the records of a whole text: at least one. */
export function readRecords(text: string, options?: ReadOptions): InputRecord[] {
  const reader = new RecordReader(options);
  return reader.push(text).concat(reader.end());
}

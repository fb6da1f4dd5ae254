import type { Puzzle } from '../data/puzzle.ts';
import type { ReadableFormat } from '../formats/names.ts';
import { readRecords } from '../formats/reader.ts';
import { expectPuzzle, type Progress, type ReadOptions } from '../formats/records.ts';
import type { ClueOrder } from '../model/clue-order.ts';
import { OrderAdviser } from './order-advice.ts';

export interface ParseResult {
  puzzles: Puzzle[];
  /** The format of the first puzzle. */
  format: ReadableFormat;
  /** What was assumed, each stated once. */
  warnings: string[];
  /** If the first puzzle is a flat clue list, the order in which it was read. */
  order?: ClueOrder;
  /** If any puzzle is a saved game that has been played in: for each puzzle, the player's work. */
  progress?: (Progress | undefined)[];
}

/** Reads puzzles in any format. The first bad record throws `PuzzleError`; `RecordReader` goes on past it. */
export function parse(text: string, options: ReadOptions = {}): ParseResult {
  const records = readRecords(text, options).map(expectPuzzle);
  const warnings = new Set(records.flatMap((record) => record.warnings));
  const adviser = new OrderAdviser();
  for (const { puzzle, order, line } of records) {
    const advice = order && adviser.advise(puzzle, order);
    if (advice) warnings.add(records.length > 1 ? `line ${line}: ${advice}` : advice);
  }
  const [{ format, order }] = records;
  return {
    puzzles: records.map(({ puzzle }) => puzzle),
    format,
    warnings: [...warnings],
    ...(order && { order }),
    ...(records.some(({ progress }) => progress) && { progress: records.map(({ progress }) => progress) }),
  };
}

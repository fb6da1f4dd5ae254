import { libraryPuzzle } from '../collection/library.ts';
import type { Message } from '../data/errors.ts';
import type { Puzzle } from '../data/puzzle.ts';
import type { ReadableFormat } from '../formats/names.ts';
import { readRecords } from '../formats/reader.ts';
import { expectPuzzle, type Progress, type ReadOptions } from '../formats/records.ts';
import { inLine } from '../language/en/errors/reading.ts';
import { describeError } from '../language/error-text.ts';
import { type LanguageOptions, languageOf } from '../language/languages.ts';
import type { ClueOrder } from '../model/clue-order.ts';
import { OrderAdviser } from './order-advice.ts';

export interface ParseResult {
  puzzles: Puzzle[];
  /** The format of the first puzzle. */
  format: ReadableFormat;
  /** What was assumed, each stated once. */
  warnings: string[];
  /** The warnings, if there are any, with their codes and facts. */
  codedWarnings?: Message[];
  /** If the first puzzle is a flat clue list, the order in which it was read. */
  order?: ClueOrder;
  /** If any puzzle is a saved game that has been played in: for each puzzle, the player's work. */
  progress?: (Progress | undefined)[];
}

/** Reads puzzles in any format. The first bad record throws `PuzzleError`; `RecordReader` goes on past it. */
export function parse(text: string, options: ReadOptions & LanguageOptions = {}): ParseResult {
  const lang = languageOf(options?.lang);
  const records = readRecords(text, options, libraryPuzzle).map(expectPuzzle);
  const warnings = records.flatMap((record) => record.codedWarnings ?? []);
  const adviser = new OrderAdviser();
  for (const { puzzle, order, line } of records) {
    const advice = order && adviser.advise(puzzle, order);
    if (!advice) continue;
    const { code, facts, text } = advice;
    warnings.push(
      records.length > 1 ? { code, facts: { ...facts, line }, text: inLine(line, text) } : advice,
    );
  }
  const worded = warnings.map((warning) => ({ ...warning, text: describeError(warning, { lang }) }));
  const distinct = new Map(worded.map((warning) => [warning.text, warning]));
  const [{ format, order }] = records;
  return {
    puzzles: records.map(({ puzzle }) => puzzle),
    format,
    warnings: [...distinct.keys()],
    ...(distinct.size > 0 && { codedWarnings: [...distinct.values()] }),
    ...(order && { order }),
    ...(records.some(({ progress }) => progress) && { progress: records.map(({ progress }) => progress) }),
  };
}

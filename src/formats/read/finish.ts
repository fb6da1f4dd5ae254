// Turns what a format's reader found into a record: adds the header's rules, validates, and checks the format.
import type { Message } from '../../data/errors.ts';
import { hasClues, type Puzzle, SIDES, tallestHeight } from '../../data/puzzle.ts';
import { readingError } from '../../language/en/errors/reading.ts';
import { assertPuzzle } from '../../model/validate.ts';
import { withBeside } from '../known/json.ts';
import { formatOf } from '../list.ts';
import type { ReadableFormat } from '../names.ts';
import type { Reading, Setting } from '../reading.ts';
import type { PuzzleRecord } from '../records.ts';
import { withStated } from '../text/header.ts';

const NO_WARNINGS: readonly string[] = Object.freeze([]);

function finishedPuzzle(
  { puzzle: found, format, beside }: Reading,
  { stated, format: asked = format }: Setting,
): Puzzle {
  if (format !== asked && !formatOf(format).kin?.includes(asked) && !formatOf(asked).kin?.includes(format)) {
    throw readingError('format-mismatch', { found: format, asked });
  }
  const puzzle = beside ? withBeside(found, beside) : found;
  if (format === 'json') assertPuzzle(puzzle);
  else withStated(puzzle, stated);
  const addsSymbols = stated.symbols && !puzzle.symbols;
  if (addsSymbols) puzzle.symbols = stated.symbols?.slice(0, tallestHeight(puzzle));
  if (format !== 'json' || addsSymbols) assertPuzzle(puzzle);
  return puzzle;
}

export function withWarnings(record: PuzzleRecord, more: readonly Message[] = []): PuzzleRecord {
  if (more.length === 0) return record;
  record.codedWarnings = record.codedWarnings?.concat(more) ?? more;
  record.warnings = record.codedWarnings.map(({ text }) => text);
  return record;
}

export function recordOf(reading: Reading, setting: Setting, line: number): PuzzleRecord {
  const { format, order, progress, warnings } = reading;
  const puzzle = finishedPuzzle(reading, setting);
  const record: PuzzleRecord = { puzzle, line, format: format as ReadableFormat, warnings: NO_WARNINGS };
  if (order) record.order = order;
  if (progress) record.progress = progress;
  return withWarnings(record, warnings);
}

/** Whether `later` is `earlier` with every cell filled in, as programs print after a puzzle. */
export function isAnswerTo(later: Puzzle, earlier: Puzzle): boolean {
  const { givens } = later;
  if (!givens || later.size !== earlier.size || givens.some((row) => row.includes(0))) return false;
  if (earlier.givens ? !earlier.givens.some((row) => row.includes(0)) : !hasClues(earlier)) return false;
  if (hasClues(later) && SIDES.some((side) => String(later[side]) !== String(earlier[side]))) return false;
  return (earlier.givens ?? []).every((values, row) =>
    values.every((value, col) => !value || value === givens[row][col]),
  );
}

// Turns what a format's reader found into a record: adds the header's rules, validates, and checks the format.
import { hasClues, type Puzzle, SIDES, tallestHeight } from '../../data/puzzle.ts';
import { readingError } from '../../language/en/errors/reading.ts';
import { ANSWER_NAMES } from '../../model/key-names.ts';
import { assertPuzzle } from '../../model/validate.ts';
import { givensOf, joined } from '../flat.ts';
import { withKeysChecked } from '../known/json.ts';
import { formatOf } from '../list.ts';
import type { Reading } from '../reading.ts';
import { type PuzzleRecord, withWarnings } from '../records.ts';
import { addStated } from '../text/header.ts';
import type { Heading } from './heading.ts';

export function recordOf(reading: Reading, heading: Heading, line: number, isFirst: boolean): PuzzleRecord {
  const { format, order, progress, beside } = reading;
  const { stated, format: asked = format } = heading.setting;
  const areKin = formatOf(format).kin?.includes(asked) || formatOf(asked).kin?.includes(format);
  if (format !== asked && !areKin) throw readingError('format-mismatch', { found: format, asked });
  const { puzzle, warnings } = format === 'json' || beside ? withKeysChecked(reading) : reading;
  if (format !== 'json') addStated(puzzle, stated);
  if (stated.symbols) puzzle.symbols ??= stated.symbols.slice(0, tallestHeight(puzzle));
  if (format !== 'json' || stated.symbols) assertPuzzle(puzzle);
  const record: PuzzleRecord = { puzzle, line, format: format as PuzzleRecord['format'], warnings: [] };
  if (order) record.order = order;
  if (progress) record.progress = progress;
  withWarnings(record, warnings);
  return withWarnings(record, heading.warningsFor(record, isFirst));
}

/** Whether `later` is `earlier` with every cell filled in. */
function completes(later: Puzzle, earlier: Puzzle): boolean {
  if (later.size !== earlier.size || !later.givens?.every((row) => !row.includes(0))) return false;
  if (hasClues(later) && SIDES.some((side) => String(later[side]) !== String(earlier[side]))) return false;
  const [answer, givens] = [later, earlier].map((puzzle) => joined(givensOf(puzzle)));
  const isOpen = earlier.givens ? givens.includes(0) : hasClues(earlier);
  return isOpen && givens.every((value, cell) => !value || value === answer[cell]);
}

/** Whether a record is only what programs print after a puzzle: its solution, or an old pzprv3 file's address. */
export function echoes(later: PuzzleRecord, earlier: PuzzleRecord | undefined, heading: Heading): boolean {
  const { puzzle, format } = later;
  if (!earlier || format === 'json' || heading.header || heading.setting.wantsGrid) return false;
  const isAddress = earlier.format === 'pzprv3' && format === 'puzzlink';
  if (isAddress) return JSON.stringify(puzzle) === JSON.stringify(earlier.puzzle);
  const isBare = format === earlier.format && (format === 'sudoku' || format === 'sdk');
  const isAnnounced = heading.titles.some(({ text }) => ANSWER_NAMES.test(text));
  const isBelowList = earlier.order && later.line === earlier.line + 1 && !hasClues(puzzle);
  return (isBare || isAnnounced || isBelowList === true) && completes(puzzle, earlier.puzzle);
}

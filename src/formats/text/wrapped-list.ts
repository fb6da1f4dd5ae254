// One clue list that an editor or a mail program has broken over lines. A file of lists with a bad record and a
// grid that is cut off look much the same, and must keep their errors.
import type { Context, Reading } from '../records.ts';
import { hasRepeat } from './table.ts';
import type { TypedLine } from './typed-line.ts';
import { readWholeLine, SHORTEST_LIKELY_LIST } from './whole-line.ts';

const MOST_LINES = 4;

/** The cells without the empty fields that a separator at the end of the line leaves. */
export function filledCellsOf({ cells }: TypedLine): string[] {
  return cells.slice(0, cells.findLastIndex(Boolean) + 1);
}

function hasListLength({ length }: readonly string[]): boolean {
  return length >= SHORTEST_LIKELY_LIST && length % 4 === 0;
}

export function isWrappedList(rows: readonly TypedLine[]): boolean {
  if (rows.length < 2 || rows.length > MOST_LINES) return false;
  if (!rows.every(({ text, bracketed }) => !bracketed && /^[\d\s,]+$/.test(text))) return false;
  const parts = rows.map(filledCellsOf);
  const cells = parts.flat();
  const size = cells.length / 4;
  const width = parts[0].length;
  const largest = Math.max(...cells.map(Number));
  if (!Number.isInteger(size) || size < 4 || largest > size || cells.includes('')) return false;
  const rest = parts[parts.length - 1].length;
  const isEven = parts.slice(1, -1).every(({ length }) => length === width) && rest <= width;
  if (!isEven || width <= size + 2 || !parts.some(hasRepeat)) return false;
  const [first, second] = rows.map(({ text }) => text.trimEnd().endsWith(','));
  const isUnfinished = (first && !second) || width === SHORTEST_LIKELY_LIST;
  if (rows.length === 2 && isUnfinished && rest < SHORTEST_LIKELY_LIST) return true;
  return !parts.some(hasListLength) && largest > Math.ceil(width / 4);
}

/** A list of a 1×1 or 2×2 right below a longer one is more often that list's end. */
export function warnIfTail(reading: Reading, line: TypedLine, above: TypedLine | undefined): Reading {
  if (!above || above.number !== line.number - 1 || line.bracketed) return reading;
  if (line.cells.length >= SHORTEST_LIKELY_LIST || above.cells.length <= line.cells.length) return reading;
  const warning =
    'a short line was read as a puzzle of its own; if it ends the list above it, join the lines';
  return { ...reading, warnings: [...(reading.warnings ?? []), warning] };
}

export function readWrappedList(rows: readonly TypedLine[], context: Context): Reading {
  const reading = readWholeLine({ ...rows[0], cells: rows.flatMap(filledCellsOf) }, context);
  const warning = `${rows.length} lines were joined into one clue list`;
  return { ...reading, warnings: [...(reading.warnings ?? []), warning] };
}

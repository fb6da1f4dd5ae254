// What one typed clue or cell means.
import type { Message } from '../../data/errors.ts';
import { EMPTY, PARK, type Puzzle } from '../../data/puzzle.ts';
import { readingError, readingWarning } from '../../language/en/errors/reading.ts';
import { cellAt } from '../../model/geometry.ts';
import { largestClue } from '../../model/rules.ts';
import { inRows } from '../flat.ts';
import { plainText } from '../input/characters.ts';
import type { Stated } from '../reading.ts';
import { alphabetName, inferAlphabet } from './alphabets.ts';

const BLANK = /^(?:[._*?·•・□-]*|0+|#|null|none|nan|nil)$/i;
const CROSS = /^[x×]$/i;

/** Whether a clue can be larger than the size, and so have many digits. */
export function hasWideClues(stated: Stated): boolean {
  return largestClue({ ...stated, size: 9, parks: 0 }) > 9;
}

/** Clues may repeat along a side, but heights never do. */
export function hasRepeat(cells: readonly string[]): boolean {
  const numbers = cells.filter(Number);
  return new Set(numbers).size < numbers.length;
}

export function isBlank(cell: string): boolean {
  return BLANK.test(cell);
}

/** Spreadsheets and data frames write whole numbers as `3.0`. Anything else is NaN. */
export function wholeNumber(cell: string): number {
  if (cell.length === 1) return cell >= '0' && cell <= '9' ? cell.charCodeAt(0) - 48 : Number.NaN;
  return /^\d+(?:\.0+)?$/.test(cell) ? Number(cell) : Number.NaN;
}

export function readClue(cell: string): number {
  const clue = wholeNumber(cell);
  if (clue >= 0) return clue;
  if (isBlank(cell) || CROSS.test(cell)) return 0;
  throw readingError('not-a-clue', { cell });
}

/** Keyboards differ in whether an emoji comes with its variation selector. */
export function symbolKey(symbol: string): string {
  return plainText(symbol).replaceAll('\ufe0f', '');
}

function heightsBySymbol(symbols: readonly string[]): Map<string, number> {
  const keys = symbols.map(symbolKey);
  const entries = (spell: (key: string) => string): [string, number][] =>
    keys.map((key, at) => [spell(key), at + 1]);
  const otherCases = [...entries((key) => key.toLowerCase()), ...entries((key) => key.toUpperCase())];
  return new Map([...otherCases, ...entries((key) => key)]);
}

interface Cells extends Pick<Puzzle, 'symbols' | 'parks'> {
  values: number[];
  warnings: Message[];
}

/** Without a header that counts the parks, `x` may be a park or a blank. */
function settleCrosses(found: Cells, size: number, isSudoku: boolean): void {
  const { values } = found;
  const counts = inRows(values, size).map((row) => row.filter((value) => value === PARK).length);
  const [parks] = counts;
  const isFilled = values.every((value) => value !== EMPTY && value <= size - parks);
  if (isFilled && parks < size && counts.every((count) => count === parks)) {
    found.parks = parks;
    found.warnings.push(readingWarning('cross-as-park'));
    return;
  }
  if (values.includes(EMPTY) && !isSudoku) throw readingError('cross-unclear');
  found.values = values.map((value) => Math.max(value, EMPTY));
  if (!isSudoku) found.warnings.push(readingWarning('cross-as-blank'));
}

/** The heights of a square of cells in reading order, and what they show about the rules. */
export function readCells(cells: readonly string[], size: number, stated: Stated, isSudoku: boolean): Cells {
  const inferred = stated.symbols || !isSudoku ? undefined : inferAlphabet(cells, size);
  const symbols = stated.symbols ?? inferred;
  const heights = symbols && heightsBySymbol(symbols);
  const takesNumbers = !symbols?.some((symbol) => wholeNumber(symbol) >= 0);
  const values = cells.map((cell, at) => {
    const value = heights?.get(symbolKey(cell)) ?? (takesNumbers ? wholeNumber(cell) : Number.NaN);
    if (value >= 0) return value;
    if (isBlank(cell)) return EMPTY;
    if (CROSS.test(cell) || (cell === '-1' && stated.parks)) return PARK;
    throw readingError(symbols ? 'not-a-symbol' : 'not-a-height', { cell, at: cellAt(size, at) });
  });
  const found: Cells = { values, warnings: [] };
  if (inferred) {
    found.symbols = inferred;
    found.warnings.push(readingWarning('alphabet-assumed', { alphabet: alphabetName(inferred) }));
  }
  if (!stated.parks && values.includes(PARK)) settleCrosses(found, size, isSudoku);
  return found;
}

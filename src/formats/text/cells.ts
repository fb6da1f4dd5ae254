// What one typed clue or cell means.
import { EMPTY, PARK, type Puzzle } from '../../data/puzzle.ts';
import { readingError } from '../../language/en/errors/reading.ts';
import { cellAt } from '../../model/geometry.ts';
import { largestClue } from '../../model/rules.ts';
import { alphabetName, inferAlphabet } from '../alphabets.ts';
import { inRows, puzzleOf } from '../flat.ts';
import { plainText } from '../input/characters.ts';
import type { Context, Stated } from '../reading.ts';

/** The clues in the order top, bottom, left, right, and the cells in reading order. */
type Typed = Record<'clues' | 'cells', readonly string[]>;

const BLANK = /^(?:[._*?·•・□-]*|0+|#|null|none|nan|nil|undefined)$/i;
const CROSS = /^[x×]$/i;

export const isBlank = (cell: string): boolean => BLANK.test(cell);
/** A blank that is written out. Whoever writes one writes them all, so a gap beside it is a dropped cell. */
export const isMarkedBlank = (cell: string): boolean => cell !== '' && isBlank(cell);

/** Whether a clue can be larger than the size, and so have many digits. */
export const hasWideClues = (stated: Stated): boolean => largestClue({ ...stated, size: 9, parks: 0 }) > 9;

/** Clues may repeat along a side, but heights never do. */
export function hasRepeat(cells: readonly string[]): boolean {
  const numbers = cells.filter(Number);
  return new Set(numbers).size < numbers.length;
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
export const symbolKey = (symbol: string): string => plainText(symbol).replaceAll('\ufe0f', '');

export function heightsBySymbol(symbols: readonly string[]): Map<string, number> {
  const keys = symbols.map(symbolKey);
  const spellings = [keys.map((key) => key.toLowerCase()), keys.map((key) => key.toUpperCase()), keys];
  return new Map(spellings.flatMap((spelled) => spelled.map((key, at) => [key, at + 1])));
}

export function readHeights(cells: readonly string[], size: number, { symbols, parks }: Stated): number[] {
  const heights = symbols && heightsBySymbol(symbols);
  const takesNumbers = !symbols?.some((symbol) => wholeNumber(symbol) >= 0);
  return cells.map((cell, at) => {
    const value = heights?.get(symbolKey(cell)) ?? (takesNumbers ? wholeNumber(cell) : Number.NaN);
    if (value >= 0) return value;
    if (isBlank(cell)) return EMPTY;
    if (CROSS.test(cell) || (cell === '-1' && parks)) return PARK;
    throw readingError(symbols ? 'not-a-symbol' : 'not-a-height', { cell, at: cellAt(size, at) });
  });
}

/** Without a header that counts the parks, `x` may be a park or a blank. */
function parksIn(values: readonly number[], size: number, isSudoku: boolean, { warn }: Context): number {
  const counts = inRows(values, size).map((row) => row.filter((value) => value === PARK).length);
  const isFilled = values.every((value) => value !== EMPTY && value <= size - counts[0]);
  const parks = isFilled && new Set(counts).size === 1 ? counts[0] % size : 0;
  if (values.includes(EMPTY) && !isSudoku) throw readingError('cross-unclear');
  if (parks || !isSudoku) warn(parks ? 'cross-as-park' : 'cross-as-blank');
  return parks;
}

/** The puzzle, with what the cells show about its rules. */
export function readCells(size: number, typed: Typed, context: Context, isSudoku: boolean = false): Puzzle {
  const { stated } = context;
  const inferred = stated.symbols || !isSudoku ? undefined : inferAlphabet(typed.cells, size);
  if (inferred) context.warn('alphabet-assumed', { alphabet: alphabetName(inferred) });
  const values = readHeights(typed.cells, size, inferred ? { ...stated, symbols: inferred } : stated);
  const parks = stated.parks || !values.includes(PARK) ? undefined : parksIn(values, size, isSudoku, context);
  const givens = parks === 0 ? values.map((value) => Math.max(value, EMPTY)) : values;
  const puzzle = puzzleOf(size, typed.clues.map(readClue), givens);
  return Object.assign(puzzle, inferred && { symbols: inferred }, parks && { parks });
}

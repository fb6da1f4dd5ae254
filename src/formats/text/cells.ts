// What one typed clue or cell means.
import { PuzzleError } from '../../data/errors.ts';
import { EMPTY, PARK, type Puzzle } from '../../data/puzzle.ts';
import { cellName, quoted } from '../../language/en/names.ts';
import { cellAt } from '../../model/geometry.ts';
import { plainText } from '../input/characters.ts';
import type { Context } from '../records.ts';
import { inRows } from '../shapes.ts';
import { alphabetName, inferAlphabet } from '../sudoku/alphabets.ts';

const BLANK = /^(?:[._*?·•・□-]*|0+|null|none|nan)$/i;
const CROSS = /^[x×]$/i;

/** Carries the cell's text, by which the line that holds it can be found. */
export class CellError extends PuzzleError {
  readonly cell: string;

  constructor(cell: string, message: string) {
    super(`${quoted(cell)} ${message}`);
    this.cell = cell;
  }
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
  throw new CellError(cell, 'is not a clue: a clue is a whole number, or 0 or "." for none');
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

export interface Cells extends Pick<Puzzle, 'symbols' | 'parks'> {
  values: number[];
  warnings: string[];
}

/** Without a header that counts the parks, `x` may be a park or a blank. */
function settleCrosses(found: Cells, size: number, isSudoku: boolean): void {
  const { values } = found;
  const counts = inRows(values, size).map((row) => row.filter((value) => value === PARK).length);
  if (!values.includes(EMPTY) && counts.every((count) => count === counts[0] && count < size)) {
    const tallest = size - counts[0];
    if (values.every((value) => value <= tallest)) {
      found.parks = counts[0];
      found.warnings.push('each x was read as a park');
      return;
    }
  }
  if (values.includes(EMPTY) && !isSudoku) {
    throw new PuzzleError(
      'x marks a park: say how many each row has in a line above the grid, such as "1 park"',
    );
  }
  found.values = values.map((value) => Math.max(value, EMPTY));
  if (!isSudoku)
    found.warnings.push('each x was read as a blank; for parks, put a line such as "1 park" above');
}

/** The heights of a square of cells in reading order, and what they show about the rules. */
export function readCells(
  cells: readonly string[],
  size: number,
  context: Context,
  isSudoku: boolean,
): Cells {
  const { rules } = context;
  const inferred = rules.symbols || !isSudoku ? undefined : inferAlphabet(cells, size);
  const symbols = rules.symbols ?? inferred;
  const heights = symbols && heightsBySymbol(symbols);
  const takesNumbers = !symbols?.some((symbol) => wholeNumber(symbol) >= 0);
  const values = cells.map((cell, at) => {
    const value = heights?.get(symbolKey(cell)) ?? (takesNumbers ? wholeNumber(cell) : Number.NaN);
    if (value >= 0) return value;
    if (isBlank(cell)) return EMPTY;
    if (CROSS.test(cell) || (cell === '-1' && rules.parks)) return PARK;
    const cause = symbols
      ? 'is not one of the symbols'
      : 'is not a height; if it is a symbol, list them with --symbols';
    throw new CellError(cell, `in ${cellName(cellAt(size, at))} ${cause}`);
  });
  const found: Cells = { values, warnings: [] };
  if (inferred) {
    found.symbols = inferred;
    found.warnings.push(`read with the symbols ${alphabetName(inferred)}; use --symbols for others`);
  }
  if (!rules.parks && values.includes(PARK)) settleCrosses(found, size, isSudoku);
  return found;
}

// A 9×9 Sudoku whose blanks are spaces, so that only a digit's position tells its column.
import { inRows } from '../shapes.ts';

export const GAPS_WARNING: string = 'spaces were read as blanks, by the position of each digit';

/** No Sudoku with fewer is unique. With more, a space is likelier a slip in a filled grid. */
const [FEWEST_GIVENS, MOST_GIVENS] = [17, 60];

/** A frame with gaps has the same lines, but repeats its clues and holds nothing above 7. */
function asSudoku(rows: string[][]): string[][] | undefined {
  const digitsOf = (cells: string[]): string[] => cells.filter((cell) => cell !== ' ');
  const givens = digitsOf(rows.flat());
  const isLikely =
    givens.length >= FEWEST_GIVENS &&
    givens.length <= MOST_GIVENS &&
    givens.some((digit) => digit > '7') &&
    rows.map(digitsOf).every((digits) => new Set(digits).size === digits.length);
  return isLikely ? rows.map((row) => row.map((cell) => (cell === ' ' ? '.' : cell))) : undefined;
}

/** The rows, with "." for a blank, of 81 characters on one line. */
export function gappedLine(text: string): string[][] | undefined {
  return /^[1-9 ]{81}$/.test(text) ? asSudoku(inRows([...text], 9)) : undefined;
}

/** The same of nine lines, packed or with a space between cells. The digits must reach from side to side. */
export function gappedRows(lines: readonly string[]): string[][] | undefined {
  if (lines.length !== 9 || !lines.every((line) => /^[1-9 ]+$/.test(line))) return undefined;
  const start = Math.min(...lines.map((line) => line.search(/\d/)));
  const width = Math.max(...lines.map((line) => line.trimEnd().length)) - start;
  const rows = lines.map((line) => line.slice(start, start + width).padEnd(width));
  if (width === 9) return asSudoku(rows.map((row) => [...row]));
  if (!rows.every((row) => /^(?:. ){8}.$/.test(row))) return undefined;
  return asSudoku(rows.map((row) => [...row].filter((_, at) => at % 2 === 0)));
}

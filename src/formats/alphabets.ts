// The ways in which a Sudoku above 9×9 gets one character for each height.
import { readingError } from '../language/en/errors/reading.ts';

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
const FROM_ONE = `123456789${LETTERS}`;

/** 1 to 9, then letters. */
export function usualAlphabet(size: number): string[] {
  return [...FROM_ONE.slice(0, size)];
}

/** These symbols are only a spelling of the numbers, so a format that has no symbols loses nothing. */
export function isUsualAlphabet(symbols: readonly string[]): boolean {
  return symbols.length > 9 && symbols.every((symbol, at) => symbol === FROM_ONE[at]);
}

/** As the symbols option takes it: `1-9A-G`. */
export function alphabetName(symbols: readonly string[]): string {
  return symbols.join('').replace(/(\d)\d+(\d)|([A-Z])[A-Z]*([A-Z])/g, '$1$3-$2$4');
}

/** The alphabets in which all of these cells can be read. */
export function fittingAlphabets(cells: readonly string[], size: number): string[][] {
  const used = cells.map((cell) => cell.toUpperCase()).filter((cell) => /^[\dA-Z]+$/.test(cell));
  const zeros = used.filter((cell) => cell === '0').length;
  // A symbol occurs once a row at most, and a puzzle has one way to write a blank.
  const zeroIsBlank = zeros > size || (used.length === cells.length && !used.includes('X') && zeros !== size);
  const hasOtherBlanks = used.length < cells.length || used.includes('X');
  const alphabets = [FROM_ONE, ...(size > 9 && !(zeros > 0 && zeroIsBlank) ? [`0${FROM_ONE}`] : []), LETTERS];
  const fitting = alphabets
    .map((alphabet) => [...alphabet.slice(0, size)])
    .filter((symbols) => symbols.length === size)
    .filter((symbols) => used.every((cell) => symbols.includes(cell) || cell === 'X' || cell === '0'));
  const withZero = fitting.filter((symbols) => symbols[0] === '0');
  return zeros > 0 && hasOtherBlanks && withZero.length > 0 ? withZero : fitting;
}

/** Undefined if the cells are plain numbers, or fit no alphabet. */
export function inferAlphabet(cells: readonly string[], size: number): string[] | undefined {
  if (!cells.some((cell) => /^[a-wyz]$/i.test(cell))) return undefined;
  const fitting = fittingAlphabets(cells, size);
  if (fitting.length < 2) return fitting[0];
  throw readingError('several-alphabets', { alphabets: fitting.map(alphabetName) });
}

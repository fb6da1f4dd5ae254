// Text that lands in a cell: one symbol, or a whole grid.

import { EMPTY, emptyGrid, hasClues, type Puzzle } from '../../../data/puzzle.ts';
import { symbolOf } from '../../../data/symbols.ts';
import { valuesOf } from '../../../data/values.ts';
import { graphemes } from '../../../formats/input/characters.ts';
import { valueOfText } from './entries.ts';
import { fieldsOf, LONGEST_BOX_SIDE, type Shape } from './shape.ts';
import type { Sheet, Texts } from './sheet.ts';

const BLANKS = [...'.·_-*0xX?'];
const RULER = /^[|+=,;\u2500-\u257f-]+$/;

/** What a cell holds after `typed` has made its text `text`: a key that cannot continue a symbol starts afresh. */
export function textAfterTyping(symbols: readonly string[], text: string, typed: string | null): string {
  const isStart = symbols.some((symbol) => symbol.toLowerCase().startsWith(text.toLowerCase()));
  const isKey = typed !== null && graphemes(typed).length === 1;
  const kept = (isKey && !isStart ? typed : text).trim();
  return symbols[valueOfText(symbols, kept) - 1] ?? kept;
}

export function isMoreThanACell({ size, symbols }: Shape, text: string): boolean {
  return (
    valueOfText(symbols, text.trim()) === EMPTY && graphemes(text.trim()).length >= Math.min(size * size, 10)
  );
}

/**
 * A text with one mark for each cell of this very shape. It is tried before the general reader, which cannot know
 * the user's symbols, and would refuse the whole grid for one wrong character.
 */
export function gridInShape(
  { size, symbols }: Shape,
  text: string,
): { cells: Texts; strangers: number } | undefined {
  const isSymbol = (mark: string): boolean => valueOfText(symbols, mark) !== EMPTY;
  const rows = text.replace(/(\r?\n)+$/, '').split(/\r?\n/);
  const spreadsheet = rows.flatMap((row) => row.split('\t').map((mark) => mark.trim()));
  const loose = [text.trim().split(/[\s,;]+/), graphemes(text).filter((mark) => mark.trim() !== '')];
  const withoutRulers = loose.map((marks) => marks.filter((mark) => isSymbol(mark) || !RULER.test(mark)));
  const marks = [spreadsheet, ...withoutRulers, ...loose].find(({ length }) => length === size * size);
  if (!marks) return undefined;
  // A text has one kind of blank. Beside dots, a 0 is more likely a symbol of another alphabet.
  const blank = BLANKS.find((mark) => !isSymbol(mark) && marks.includes(mark));
  const texts = marks.map((mark) => symbols[valueOfText(symbols, mark) - 1] ?? (mark === blank ? '' : mark));
  return {
    cells: Array.from({ length: size }, (_, row) => texts.slice(row * size, (row + 1) * size)),
    strangers: texts.filter((mark) => mark !== '' && !isSymbol(mark)).length,
  };
}

/** The fields and cells for a puzzle that `parse` read, or undefined if these pages cannot hold it. */
export function sheetFor(puzzle: Puzzle): (Partial<Sheet> & { cells: Texts }) | undefined {
  const { size, box, parks, diagonals, givens = emptyGrid(size) } = puzzle;
  if (!box || Math.max(...box) > LONGEST_BOX_SIDE || parks || diagonals || hasClues(puzzle)) return undefined;
  const symbols = valuesOf(puzzle).map((value) => symbolOf(puzzle, value));
  const cells = givens.map((row) => row.map((value) => symbols[value - 1] ?? ''));
  return { ...fieldsOf({ size, box, symbols }), cells };
}

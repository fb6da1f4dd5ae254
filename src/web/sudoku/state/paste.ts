// Text that lands in a cell: one symbol, some cells, or a whole grid.

import { graphemes } from '../../../data/characters.ts';
import { type Cell, EMPTY, emptyGrid, type Puzzle } from '../../../data/puzzle.ts';
import { symbolOf } from '../../../data/symbols.ts';
import { valuesOf } from '../../../data/values.ts';
import { normalizePuzzle } from '../../../model/validate.ts';
import { plainDigits } from '../../ui/digits.ts';
import { type Draft, type Texts, withText } from './draft.ts';
import { valueOfText } from './entries.ts';
import { type Design, fieldsOf, LONGEST_BOX_SIDE } from './specification.ts';

const BLANKS = [...'.·_-*0xX?'];
const RULER = /^[|+=,;\u2500-\u257f-]+$/;
const SMALLEST_PUZZLE = 4;
/** A pasted grid with more characters than this that are not symbols is taken to have other symbols. */
export const MOST_SLIPS = 2;

/** What a cell holds after `typed` has made its text `text`: a key that cannot continue a symbol starts afresh. */
export function textAfterTyping(symbols: readonly string[], text: string, typed: string | null): string {
  const isStart = symbols.some((symbol) =>
    plainDigits(symbol).toLowerCase().startsWith(plainDigits(text).toLowerCase()),
  );
  const isKey = typed !== null && graphemes(typed).length === 1;
  const kept = (isKey && !isStart ? typed : text).trim();
  return symbols[valueOfText(symbols, kept) - 1] ?? kept;
}

export function isMoreThanACell({ symbols }: Design, text: string): boolean {
  return valueOfText(symbols, text.trim()) === EMPTY && graphemes(text.trim()).length > 1;
}

/** Pasted cells, in the user's symbols. `strangers` counts those that are neither a symbol nor a blank. */
export interface Patch {
  cells: Texts;
  strangers: number;
}

/** The ways to cut a text into rows of marks: as a spreadsheet, words or characters, without rulers or with them. */
function cuttings({ symbols }: Design, text: string): string[][][] {
  const lines = text.split(/[\r\n]+/).filter(Boolean);
  const isCell = (mark: string): boolean => valueOfText(symbols, mark) !== EMPTY || !RULER.test(mark);
  const loose = [
    lines.map((line) => line.split(/[\s,;]+/).filter(Boolean)),
    // Cut into characters, the symbol 12 would be a 1 and a 2.
    ...(symbols.some((symbol) => graphemes(symbol).length > 1)
      ? []
      : [lines.map((line) => graphemes(line).filter((mark) => mark.trim() !== ''))]),
  ];
  const withoutRulers = loose.map((rows) => rows.map((row) => row.filter(isCell)));
  const separator = [...'\t;,'].find((mark) => text.includes(mark) && !symbols.includes(mark)) ?? '\t';
  const spreadsheet = lines.map((line) => line.split(separator).map((mark) => mark.trim()));
  return [spreadsheet, ...withoutRulers, ...loose].map((rows) => rows.filter(({ length }) => length > 0));
}

function patchOf({ symbols }: Design, rows: Texts): Patch {
  const isSymbol = (mark: string): boolean => valueOfText(symbols, mark) !== EMPTY;
  // A text has one kind of blank. Beside dots, a 0 is more likely a symbol of another alphabet.
  const blank = BLANKS.find((mark) => !isSymbol(mark) && rows.flat().includes(mark));
  const cells = rows.map((row) =>
    row.map((mark) => symbols[valueOfText(symbols, mark) - 1] ?? (mark === blank ? '' : mark)),
  );
  return { cells, strangers: cells.flat().filter((mark) => mark !== '' && !isSymbol(mark)).length };
}

/**
 * A text with one mark for each cell of this very grid. It is tried before the general reader, which cannot know
 * the user's symbols, and would refuse the whole grid for one wrong character.
 */
export function gridInDesign(design: Design, text: string): Patch | undefined {
  const { size } = design;
  const marks = cuttings(design, text)
    .map((rows) => rows.flat())
    .find(({ length }) => length === size * size);
  const rowAt = (_: unknown, row: number): string[] => marks?.slice(row * size, (row + 1) * size) ?? [];
  return marks && patchOf(design, Array.from({ length: size }, rowAt));
}

/** Some rows, a part of one, or a block of cells. A square of four or more rows is a puzzle of its own. */
export function partInDesign(design: Design, text: string): Patch | undefined {
  const { size } = design;
  const patches = cuttings(design, text)
    .filter((rows) => rows.length > 0 && rows.every(({ length }) => length === rows[0].length))
    .map((rows) => patchOf(design, rows))
    .filter(({ cells }) => cells.length <= size && cells[0].length <= size)
    .filter(({ cells }) => cells.length < SMALLEST_PUZZLE || cells.length !== cells[0].length);
  const isWholeRows = ({ cells }: Patch): boolean => cells[0].length === size;
  // Only whole rows show that a stranger is a slip, or that a dash is a ruler and not a blank.
  return (
    patches.find((patch) => isWholeRows(patch) && patch.strangers === 0) ??
    patches.find((patch) => isWholeRows(patch) && patch.strangers <= MOST_SLIPS) ??
    patches
      .filter(({ strangers }) => strangers === 0)
      .sort((a, b) => b.cells[0].length - a.cells[0].length)[0]
  );
}

/** Where a part goes: from the selected cell on, but whole rows and columns from their start. */
export function cornerFor({ size }: Design, { cells }: Patch, { row, col }: Cell): Cell | undefined {
  const [height, width] = [cells.length, cells[0].length];
  const corner = { row: height === size ? 0 : row, col: width === size ? 0 : col };
  return corner.row + height <= size && corner.col + width <= size ? corner : undefined;
}

export function withPatch(draft: Draft, { cells }: Patch, corner: Cell): Draft {
  return cells
    .flatMap((texts, row) =>
      texts.map((text, col) => ({ row: corner.row + row, col: corner.col + col, text })),
    )
    .reduce((patched, cell) => withText(patched, cell, cell.text), draft);
}

/** The fields and cells for a puzzle that `parse` read, or undefined if it has more to it than these pages hold. */
export function draftFor(puzzle: Puzzle): Draft | undefined {
  const { size, box, givens = emptyGrid(size), symbols: _, ...rest } = normalizePuzzle(puzzle);
  if (!box || Math.max(...box) > LONGEST_BOX_SIDE || Object.keys(rest).length > 0) return undefined;
  const symbols = valuesOf(puzzle).map((value) => symbolOf(puzzle, value));
  const cells = givens.map((row) => row.map((value) => symbols[value - 1] ?? ''));
  return { ...fieldsOf({ size, box, symbols }), cells };
}

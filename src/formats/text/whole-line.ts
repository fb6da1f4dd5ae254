// A row of cells that is a whole puzzle: a clue list, or all the cells of a Sudoku.
import { readClueList, statedOrder } from '../clue-list.ts';
import { unwrapped } from '../input/characters.ts';
import type { Context, Reading } from '../records.ts';
import { inRows } from '../shapes.ts';
import { GAPS_WARNING, gappedLine } from '../sudoku/gaps.ts';
import { readSudokuLine } from '../sudoku/grid.ts';
import { isBlank, wholeNumber } from './cells.ts';
import { hasRepeat, WIDEST_ROW } from './table.ts';
import { splitRow, type TypedLine } from './typed-line.ts';

export const SHORTEST_LIKELY_LIST: number = 12;
const LONGEST_CLUE_LIST = 128;

/** Empty fields at the ends are a spreadsheet's margin, unless the count is only right with them. */
function listedCells({ cells, layout, bracketed }: TypedLine): string[] {
  if (layout === 'barred') return cells.filter(Boolean);
  if (cells[0] !== '' && cells[cells.length - 1] !== '') return cells;
  const [first, last] = [cells.findIndex(Boolean), cells.findLastIndex(Boolean)];
  const trimmed = cells.slice(first, last + 1);
  if (!trimmed.includes('') || bracketed) return trimmed;
  return cells.length % 4 === 1 && cells.length !== 81 && last < cells.length - 1
    ? cells.slice(0, -1)
    : cells;
}

export function isTooWideForRow(line: TypedLine): boolean {
  return (
    line.cells.length > WIDEST_ROW &&
    line.layout !== 'barred' &&
    line.cells.filter(Boolean).length > WIDEST_ROW
  );
}

/** Four sides of numbers that are all possible clues, or a small Sudoku packed into one word. */
export function isPlausibleLine(line: TypedLine): boolean {
  if (line.layout === 'barred' && line.cells.length < 16) return false;
  const cells = listedCells(line);
  const mayBeBlank = line.layout === 'packed' && cells.length === 16;
  const isClue = (cell: string): boolean =>
    wholeNumber(cell) <= cells.length / 4 || (mayBeBlank && isBlank(cell));
  return cells.length > 0 && cells.length % 4 === 0 && cells.every(isClue);
}

function isSudoku(cells: readonly string[], line: TypedLine, context: Context): boolean {
  if (context.wantsGrid || context.format === 'sudoku' || context.rules.kind === 'sudoku') return true;
  if (statedOrder(context)) return false;
  const size = Math.sqrt(cells.length);
  if (size === 9 || (cells.length > LONGEST_CLUE_LIST && Number.isInteger(size))) return true;
  if (line.layout !== 'packed') return cells.length > 70 && cells.length < 90 && cells.length % 4 !== 0;
  if (cells.length > 36 || cells.some((cell) => /\D/.test(cell)))
    return Number.isInteger(size) || cells.length % 4 !== 0 || cells.length > 36;
  // A filled grid repeats nothing in a row, which no side of clues manages four times.
  return (
    Number.isInteger(size) &&
    size > 2 &&
    !cells.includes('0') &&
    inRows(cells, size).every((row) => new Set(row).size === size)
  );
}

export function readWholeLine(line: TypedLine, context: Context): Reading {
  const gapped = gappedLine(line.text);
  if (gapped) {
    const reading = readSudokuLine(gapped.flat(), context);
    return { ...reading, warnings: [...(reading.warnings ?? []), GAPS_WARNING] };
  }
  const cells = listedCells(line);
  if (isSudoku(cells, line, context)) return readSudokuLine(cells, context);
  const isClockwise = line.bracketed || /[,;]/.test(unwrapped(line.text));
  return readClueList(cells, isClockwise ? 'clockwise' : 'tblr', context);
}

/** `2143/3412/4231/1324` is a grid, a row to each part. Four parts that cannot be one are the sides of a list. */
export function unslashed(line: TypedLine, context: Context): string | undefined {
  if (
    line.kind !== 'row' ||
    line.layout === 'barred' ||
    !line.text.includes('/') ||
    /\bn\/a\b/i.test(line.text)
  )
    return undefined;
  const parts = unwrapped(line.text)
    .split('/')
    .filter((part) => part.trim() !== '');
  if (parts.length < 2 || parts.length > WIDEST_ROW) return undefined;
  const rows = parts.map((part) => splitRow(part, context.rules).cells);

  const isSides =
    rows.length === 4 && rows.every((row) => row.length === rows[0].length) && !context.wantsGrid;
  return isSides && (rows[0].length !== 4 || rows.some(hasRepeat)) ? rows.flat().join(' ') : parts.join('\n');
}

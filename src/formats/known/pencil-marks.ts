// A Sudoku in progress, with every open cell's candidates: the grids of forums, and SudoCue's .sdx, in which `u`
// marks a digit that the player placed.
import { inRows, startedProgress } from '../flat.ts';
import type { Reader } from '../format.ts';
import { type Context, type Reading, tryReading } from '../reading.ts';
import { hasWideClues } from '../text/cells.ts';
import { isRow, type Line, RISING_DIGITS } from '../text/line.ts';
import { readGrid } from './sudoku.ts';

/** Undefined unless every word is a cell's digits. Posts point at some cells with a star or the like. */
function cellsOf({ text }: Line): string[] | undefined {
  const cells = text.match(/[^\s,;"|:!*#^@\u2500-\u257f]+/g) ?? [];
  const isCell = (cell: string): boolean => RISING_DIGITS.test(cell) || /^u[1-9]$/.test(cell);
  return cells.length >= 4 && cells.length <= 9 && cells.every(isCell) ? cells : undefined;
}

function read(cells: readonly string[], size: number, context: Context): Reading {
  context.warn('pencil-marks');
  const givens = cells.map((cell) => (cell.length === 1 ? cell : '.'));
  const entries = cells.map((cell) => (cell[0] === 'u' ? Number(cell[1]) : 0));
  const notes = cells.map((cell) => (/^\d\d/.test(cell) ? [...cell].map(Number) : []));
  const progress = startedProgress({ entries: inRows(entries, size), notes: inRows(notes, size) });
  return { ...readGrid(givens, context), format: 'sdk', progress };
}

export const pencilMarks: Reader = {
  inBlock(lines, setting) {
    const first = lines.find(isRow);
    const size = first && cellsOf(first)?.length;
    if (!size || setting.stated.symbols || hasWideClues(setting.stated)) return undefined;
    const rows: Line[] = [];
    for (const line of lines) if (isRow(line) && rows.push(line) === size) break;
    if (!rows.some(({ text }) => /\w\d/.test(text))) return undefined;
    const cells = rows.map(cellsOf).flatMap((row) => (row?.length === size ? row : []));
    // One cell with two digits is likelier a slip in a filled grid.
    const isMarked = cells.filter(({ length }) => length > 1).length > 1;
    const fits = cells.every((cell) => Number(cell.at(-1)) <= size);
    const count = lines.indexOf(rows[rows.length - 1]) + 1;
    const isOwn = isMarked && fits && cells.length === size * size;
    return isOwn
      ? { count, result: tryReading(setting, (context) => read(cells, size, context)) }
      : undefined;
  },
};

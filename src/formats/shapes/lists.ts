// Rows that are whole puzzles (a clue list, or all the cells of a Sudoku), and one list that is broken into rows.
import { inRows } from '../flat.ts';
import { unwrapped } from '../input/characters.ts';
import { readClueList, statedOrder } from '../known/clue-list.ts';
import { gappedLine, readSudokuLine } from '../known/sudoku.ts';
import type { Context, Read, Reading, Setting } from '../reading.ts';
import { hasRepeat, isBlank, wholeNumber } from '../text/cells.ts';
import { areEven, unpadded, usualWidth } from '../text/frame.ts';
import type { Line } from '../text/line.ts';

export const SHORTEST_LIKELY_LIST: number = 12;
const LONGEST_CLUE_LIST = 128;

/** Empty fields at the ends are a spreadsheet's margin, unless the count is only right with them. */
function listedCells({ cells, spacing, bracketed }: Line): string[] {
  if (spacing === 'barred') return cells.filter(Boolean);
  if (cells[0] !== '' && cells[cells.length - 1] !== '') return cells;
  const trimmed = unpadded(cells).slice(cells.findIndex(Boolean));
  if (!trimmed.includes('') || bracketed) return trimmed;
  return cells.length % 4 === 1 && cells.length !== 81 && cells.at(-1) === '' ? cells.slice(0, -1) : cells;
}

/** Four sides of numbers that are all possible clues, or a small Sudoku packed into one word. */
function mayBeWhole(line: Line): boolean {
  const cells = listedCells(line);
  const isGrid = line.spacing === 'packed' && cells.length === 16;
  const areClues = cells.every((cell) => wholeNumber(cell) <= cells.length / 4 || (isGrid && isBlank(cell)));
  return areClues && cells.length % 4 === 0 && cells.length >= (line.spacing === 'barred' ? 16 : 4);
}

/** A list with a repeat, which no row of a grid has. */
export function isSurelyList(line: Line): boolean {
  return line.cells.length >= SHORTEST_LIKELY_LIST && mayBeWhole(line) && hasRepeat(line.cells);
}

/** In code, one list of all the clues may have the name of a side. */
export function isNamedList(lines: readonly Line[]): boolean {
  const [{ text: name }, list] = lines;
  const isOnlyName = ({ kind, text }: Line): boolean => kind !== 'label' || text === name;
  return list?.bracketed === true && name.endsWith('=') && isSurelyList(list) && lines.every(isOnlyName);
}

/** Rows that make no square are bad records of their own, if they look more like lists than like its rows. */
export function areFaultyLists(rows: readonly Line[]): boolean {
  const areLong = rows.every(({ cells }) => cells.length >= SHORTEST_LIKELY_LIST);
  if (rows.some(({ spacing }) => spacing === 'barred')) return false;
  if (areLong && rows.some((row) => row.bracketed)) return true;
  if (rows.length <= 3 && (areLong || rows.every(mayBeWhole))) return true;
  const tooWide = Math.max(SHORTEST_LIKELY_LIST, rows.length + 3);
  return rows.some((row) => row.cells.length >= tooWide && !row.cells.includes('') && mayBeWhole(row));
}

function isSudoku(cells: readonly string[], line: Line, context: Context): boolean {
  if (context.wantsGrid || context.format === 'sudoku' || context.stated.kind === 'sudoku') return true;
  if (statedOrder(context)) return false;
  const { length } = cells;
  const size = Math.sqrt(length);
  const isSquare = Number.isInteger(size);
  if (length > LONGEST_CLUE_LIST && isSquare) return true;
  if (line.spacing !== 'packed') return length > 70 && length < 90 && length % 4 !== 0;
  if (length > 36) return true;
  if (cells.some((cell) => /\D/.test(cell))) return isSquare || length % 4 !== 0;
  // A filled grid repeats nothing in a row, which no side of clues manages four times.
  return isSquare && size > 2 && !cells.includes('0') && !inRows(cells, size).some(hasRepeat);
}

/** `above` is the last row that was read alone: a 1×1 or 2×2 right below a longer list is more often its end. */
export function readWholeRow(line: Line, context: Context, above?: Line): Reading {
  const gapped = gappedLine(line.text, context);
  const cells = gapped?.flat() ?? listedCells(line);
  if (gapped || isSudoku(cells, line, context)) return readSudokuLine(cells, context);
  const isShort = !line.bracketed && cells.length < Math.min(above?.cells.length ?? 0, SHORTEST_LIKELY_LIST);
  if (isShort && above?.number === line.number - 1) context.warn('list-or-tail');
  const isClockwise = line.bracketed || /[,;]/.test(unwrapped(line.text));
  return readClueList(cells, isClockwise ? 'clockwise' : 'tblr', context);
}

/** A file of lists with a bad record and a grid that is cut off look much the same, and must keep their errors. */
function isWrapped(rows: readonly Line[], parts: string[][]): boolean {
  if (!rows.every(({ text, bracketed }) => !bracketed && /^[\d\s,]+$/.test(text))) return false;
  const cells = parts.flat();
  const size = cells.length / 4;
  const hasAbove = (limit: number): boolean => cells.some((cell) => Number(cell) > limit);
  if (!Number.isInteger(size) || size < 4 || cells.includes('') || hasAbove(size)) return false;
  const [width, rest] = [parts[0].length, parts[parts.length - 1].length];
  const isEven = areEven(parts.slice(0, -1)) && rest <= width;
  if (!isEven || width <= size + 2 || !parts.some(hasRepeat)) return false;
  const [first, second] = rows.map(({ text }) => text.trimEnd().endsWith(','));
  const isUnfinished = (first && !second) || width === SHORTEST_LIKELY_LIST;
  if (rows.length === 2 && isUnfinished && rest < SHORTEST_LIKELY_LIST) return true;
  const mayBeList = parts.some(({ length }) => length >= SHORTEST_LIKELY_LIST && length % 4 === 0);
  return !mayBeList && hasAbove(Math.ceil(width / 4));
}

/** Whether each row is a puzzle. As many rows as each has numbers are one grid instead. */
function areWhole(rows: readonly Line[], parts: string[][], setting: Setting): boolean {
  const width = usualWidth(parts);
  const whole = rows.filter(mayBeWhole).length;
  // Four rows may instead be the four sides of one list.
  const areAsked = statedOrder(setting) && (setting.format || whole === rows.length);
  if (areAsked) return rows.length !== 4 || whole > 0;
  // The rows of a sparse grid can pass for the lists of a 1×1 or 2×2.
  if (width < SHORTEST_LIKELY_LIST) return whole === rows.length && rows.length > width;
  const maySquare = rows.length === Math.max(...rows.map(({ cells }) => cells.length));
  const areUnlikeGrid = !areEven(parts) || rows.every((row) => row.bracketed);
  return maySquare ? whole >= rows.length - 2 && areUnlikeGrid : whole >= rows.length / 2;
}

/** How a paragraph reads as lists, if it does: as one, wrapped or a side to a line, or as one in each row. */
export function asLists(rows: readonly Line[], setting: Setting): Read<Reading> | 'lines' | undefined {
  if (setting.wantsGrid) return undefined;
  const parts = rows.map(({ cells }) => unpadded(cells));
  const isOne = rows.length > 1 && isWrapped(rows, parts);
  if (!isOne && areWhole(rows, parts, setting)) return 'lines';
  const areEqual = areEven(parts) || areEven(rows.map(({ cells }) => cells));
  if (!isOne && !(statedOrder(setting) && rows.length === 4 && areEqual)) return undefined;
  return (context) => {
    if (isOne) context.warn('list-joined', { count: rows.length });
    return readWholeRow({ ...rows[0], cells: parts.flat() }, context);
  };
}

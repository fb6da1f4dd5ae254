// Rows saved from a spreadsheet. An empty field is a blank, but also margin, so the puzzle has to be found.
import type { Message } from '../../../data/errors.ts';
import { readingError, readingWarning } from '../../../language/en/errors/reading.ts';
import { WIDEST_ROW } from '../../limits.ts';
import { withoutNumbering } from '../../peel/numbering.ts';
import type { Context } from '../../reading.ts';
import { hasRepeat, hasWideClues, isBlank } from '../cells.ts';
import { cornersOf, fitsFrame, hasBlankCorners } from '../frame.ts';
import { filledCellsOf, isRow, type Line } from '../line.ts';
import { commonest, notSquare, requireWidth, type Table } from '../table.ts';

type Fields = string[][];

/** Programs drop empty fields from the ends of rows, but one odd row among full ones is a slip of the hand. */
function evenRows(lines: readonly Line[], warnings: Message[]): Fields {
  const filled = lines.filter(isRow);
  const inner = filled.length > 2 ? filled.slice(1, -1) : filled;
  const usual = commonest(inner.map(({ cells }) => cells.length));
  const odd = inner.filter(({ cells }) => cells.length !== usual);
  if (odd.length === 1 && inner.length > 2) {
    const { cells } = odd[0];
    const isTabbed = filled.some(({ text }) => text.includes('\t'));
    const mayBeTrimmed = isTabbed && cells.every((cell) => cell === '' || !isBlank(cell));
    if (cells.length < usual ? !mayBeTrimmed : cells.slice(usual).some(Boolean)) requireWidth(odd[0], usual);
  }
  if (odd.length > 0) warnings.push(readingWarning('rows-filled-up'));
  const widest = Math.max(...filled.map(({ cells }) => cells.length));
  const used = Math.max(...filled.map((line) => filledCellsOf(line).length));
  return lines.map((line) => {
    const lacksCorners = !inner.includes(line) && line.cells.length === usual - 2 && line.cells[0] !== '';
    const length = Math.min(widest, used + WIDEST_ROW);
    return Array.from({ length }, (_, col) => line.cells[lacksCorners ? col - 1 : col] ?? '');
  });
}

function columnsOf(sheet: Fields): Fields {
  return sheet[0].map((_, col) => sheet.map((row) => row[col]));
}

/** Where a stretch of this size can start, if it is to take in every line that holds anything. */
function possibleStarts(lines: Fields, size: number): number[] {
  const holds = lines.map((line) => line.some(Boolean));
  const earliest = Math.max(0, holds.lastIndexOf(true) - size + 1);
  const latest = Math.min(holds.indexOf(true), holds.length - size);
  return Array.from({ length: latest - earliest + 1 }, (_, at) => earliest + at);
}

/** Every square of this size that holds all that is written on the sheet. */
function squaresOf(sheet: Fields, size: number): Fields[] {
  const tops = possibleStarts(sheet, size);
  const lefts = possibleStarts(columnsOf(sheet), size);
  return tops.flatMap((top) =>
    lefts.map((left) => sheet.slice(top, top + size).map((row) => row.slice(left, left + size))),
  );
}

function countEmptySides(square: Fields): number {
  const sides = [square, columnsOf(square)].flatMap((lines) => [lines[0], lines[lines.length - 1]]);
  return sides.filter((side) => !side.some(Boolean)).length;
}

/** The smallest square that holds everything, if it has marks on all four sides and looks like a puzzle. */
function tightSquare(sheet: Fields, context: Context): Fields | undefined {
  const holds = sheet.map((row) => row.some(Boolean));
  const [square] = squaresOf(sheet, holds.lastIndexOf(true) - holds.indexOf(true) + 1);
  if (!square || countEmptySides(square) > 0) return undefined;
  return square.length === 9 || fitsFrame(square, context.stated) ? square : undefined;
}

function theOnly(squares: readonly Fields[]): Fields | undefined {
  if (squares.length < 2) return squares[0];
  throw readingError('margin-unclear');
}

function squareOfStatedSize(sheet: Fields, size: number): Fields | undefined {
  if (sheet.length === size && sheet[0].length === size) return sheet;
  const grids = squaresOf(sheet, size);
  if (grids.length === 1 && countEmptySides(grids[0]) === 0) return grids[0];
  return theOnly(squaresOf(sheet, size + 2).filter(hasBlankCorners)) ?? theOnly(grids);
}

/** A spreadsheet saves no empty column on the right and no empty row below, even if the frame has one. */
function withLostSide(sheet: Fields): Fields | undefined {
  const last = sheet[sheet.length - 1];
  if (sheet.length === last.length + 1 && (sheet[0].at(-1) || last.at(-1)))
    return sheet.map((row) => [...row, '']);
  if (sheet.length === last.length - 1 && (last[0] || last.at(-1))) return [...sheet, last.map(() => '')];
  return undefined;
}

function guessed(rows: Fields): Table {
  return { rows, warnings: [readingWarning('margin-assumed', { size: rows.length })] };
}

/** Where every blank is marked, an empty last column comes from a separator that ends each line. */
function withoutTrailingSeparators(sheet: Fields): Fields {
  const isMarked = sheet.every((row) => row.indexOf('') === sheet.length && row.length === sheet.length + 1);
  return isMarked ? sheet.map((row) => row.slice(0, -1)) : sheet;
}

/** For rows and for columns, whether each repeats a number. */
function repeatsIn(square: Fields): boolean[][] {
  return [square, columnsOf(square)].map((lines) => lines.map(hasRepeat));
}

/** Whether the empty rows and columns around this square are surely margin, and no sides without clues. */
function endsPlainly(tight: Fields, sheet: Fields, { format, stated }: Context): boolean {
  const span = Math.max(sheet.length, sheet[0].length);
  if (span === tight.length || format === 'sudoku' || stated.kind === 'sudoku') return true;
  if (hasBlankCorners(tight) && cornersOf(tight).every(Boolean)) return true;
  if (!hasWideClues(stated) && tight.flat().some((cell) => Number(cell) > span - 2)) return true;
  // A larger frame would have one of each two facing sides among its cells, where nothing repeats.
  return hasBlankCorners(tight) && repeatsIn(tight).some((repeats) => repeats[0] && repeats.at(-1));
}

function isSoundFrame(square: Fields, context: Context): boolean {
  const cells = square.slice(1, -1).map((row) => row.slice(1, -1));
  return fitsFrame(square, context.stated) && !repeatsIn(cells).flat().includes(true);
}

/** Nine rows with no 9 and an empty first corner may be an 8×8 whose bottom and right sides were not saved. */
function mayBeCutFrame(sheet: Fields, context: Context): boolean {
  if (sheet.length !== 9 || sheet[0].length !== 9 || sheet[0][0] !== '') return false;
  if (context.format || context.stated.kind === 'sudoku' || context.stated.size) return false;
  return !fitsFrame(sheet, context.stated) && !sheet.flat().includes('9');
}

function findSquare(sheet: Fields, context: Context): Table | undefined {
  const stated = context.stated.size && squareOfStatedSize(sheet, context.stated.size);
  if (stated) return { rows: stated };
  const isSquare = sheet.length === sheet[0].length;
  const tight = tightSquare(sheet, context);
  if (tight && endsPlainly(tight, sheet, context)) return { rows: tight };
  if (tight) return guessed(isSquare && isSoundFrame(sheet, context) ? sheet : tight);
  if (isSquare) return countEmptySides(sheet) > 1 ? guessed(sheet) : { rows: sheet };
  const largest = Math.min(sheet.length, sheet[0].length, WIDEST_ROW);
  for (let size = 3; size <= largest; size++) {
    const frame = theOnly(squaresOf(sheet, size).filter((square) => fitsFrame(square, context.stated)));
    if (frame) return guessed(frame);
  }
  const completed = withLostSide(sheet);
  if (completed && fitsFrame(completed, context.stated)) {
    const side = completed.length > sheet.length ? 'bottom' : 'right';
    return { rows: completed, warnings: [readingWarning('side-not-saved', { side })] };
  }
  const grid = theOnly(squaresOf(sheet, largest));
  return grid && guessed(grid);
}

/** `lines` are rows and spacers. */
export function spreadsheetTable(lines: readonly Line[], context: Context): Table {
  const uneven: Message[] = [];
  const { rows: sheet, warnings } = withoutNumbering(withoutTrailingSeparators(evenRows(lines, uneven)));
  const filled = sheet.filter((row) => row.some(Boolean));
  const table = filled.length > 0 ? findSquare(sheet, context) : undefined;
  // Empty rows may be only spacing, if the rest is a square on its own.
  const rows = table?.rows ?? (filled.length > 0 ? tightSquare(filled, context) : undefined);
  if (!rows) throw notSquare(sheet.length, sheet[0].length);
  if (!table) warnings.push(readingWarning('empty-rows-left-out'));
  if (mayBeCutFrame(sheet, context)) warnings.push(readingWarning('sudoku-or-cut-frame'));
  return { rows, warnings: [...uneven, ...warnings, ...(table?.warnings ?? [])] };
}

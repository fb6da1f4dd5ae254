// Rows saved from a spreadsheet. An empty field is a blank, but also margin, so the puzzle has to be found.
import { PuzzleError } from '../../../data/errors.ts';
import type { Context } from '../../records.ts';
import { isBlank } from '../cells.ts';
import { cornersOf } from '../frame.ts';
import {
  commonest,
  fitsFrame,
  hasBlankCorners,
  hasRepeat,
  notSquare,
  type Table,
  WIDEST_ROW,
  widthError,
} from '../table.ts';
import type { TypedLine } from '../typed-line.ts';

type Sheet = string[][];

const SETTLE = 'to settle it, put "." in its four corners';

/** Programs drop empty fields from the ends of rows, but one odd row among full ones is a slip of the hand. */
function evenRows(lines: readonly TypedLine[], warnings: string[]): Sheet {
  const filled = lines.filter(({ kind }) => kind === 'row');
  const inner = filled.length > 2 ? filled.slice(1, -1) : filled;
  const usual = commonest(inner.map(({ cells }) => cells.length));
  const odd = inner.filter(({ cells }) => cells.length !== usual);
  if (odd.length === 1 && inner.length > 2) {
    const { cells } = odd[0];
    const isTabbed = filled.some(({ text }) => text.includes('\t'));
    const mayBeTrimmed = isTabbed && cells.every((cell) => cell === '' || !isBlank(cell));
    if (cells.length < usual ? !mayBeTrimmed : cells.slice(usual).some(Boolean))
      throw widthError(odd[0], usual);
  }
  if (odd.length > 0)
    warnings.push('the rows differ in length, so the shorter ones were filled with blanks on the right');
  const widest = Math.max(...filled.map(({ cells }) => cells.length));
  const used = Math.max(...filled.map(({ cells }) => cells.findLastIndex(Boolean) + 1));
  return lines.map((line) => {
    const lacksCorners = !inner.includes(line) && line.cells.length === usual - 2 && line.cells[0] !== '';
    const length = Math.min(widest, used + WIDEST_ROW);
    return Array.from({ length }, (_, col) => line.cells[lacksCorners ? col - 1 : col] ?? '');
  });
}

/** A data frame is saved with its row and column numbers, and their corner empty. */
function withoutIndex(sheet: Sheet): Sheet {
  const counts = (cells: string[]): boolean =>
    cells.length > 3 && [0, 1].some((first) => cells.every((cell, at) => cell === String(first + at)));
  const isIndexed =
    sheet[0][0] === '' && counts(sheet[0].slice(1)) && counts(sheet.slice(1).map((row) => row[0]));
  return isIndexed ? sheet.slice(1).map((row) => row.slice(1)) : sheet;
}

/** Where a stretch of this size can start, if it is to take in every line that holds anything. */
function possibleStarts(holds: readonly boolean[], size: number): number[] {
  const earliest = Math.max(0, holds.lastIndexOf(true) - size + 1);
  const latest = Math.min(holds.indexOf(true), holds.length - size);
  return Array.from({ length: latest - earliest + 1 }, (_, at) => earliest + at);
}

/** Every square of this size that holds all that is written on the sheet. */
function squaresOf(sheet: Sheet, size: number): Sheet[] {
  const tops = possibleStarts(
    sheet.map((row) => row.some(Boolean)),
    size,
  );
  const lefts = possibleStarts(
    sheet[0].map((_, col) => sheet.some((row) => row[col])),
    size,
  );
  return tops.flatMap((top) =>
    lefts.map((left) => sheet.slice(top, top + size).map((row) => row.slice(left, left + size))),
  );
}

function countEmptySides(square: Sheet): number {
  const sides = [
    square[0],
    square[square.length - 1],
    square.map((row) => row[0]),
    square.map((row) => row.at(-1)),
  ];
  return sides.filter((side) => !side.some(Boolean)).length;
}

/** The smallest square that holds everything, if it has marks on all four sides and looks like a puzzle. */
function tightSquare(sheet: Sheet, context: Context): Sheet | undefined {
  const holds = sheet.map((row) => row.some(Boolean));
  const [square] = squaresOf(sheet, holds.lastIndexOf(true) - holds.indexOf(true) + 1);
  if (!square || countEmptySides(square) > 0) return undefined;
  return square.length === 9 || fitsFrame(square, context) ? square : undefined;
}

function theOnly(squares: readonly Sheet[]): Sheet | undefined {
  if (squares.length < 2) return squares[0];
  throw new PuzzleError(`empty rows or columns at the edge leave it open where the puzzle starts; ${SETTLE}`);
}

function squareOfStatedSize(sheet: Sheet, size: number): Sheet | undefined {
  if (sheet.length === size && sheet[0].length === size) return sheet;
  const grids = squaresOf(sheet, size);
  if (grids.length === 1 && countEmptySides(grids[0]) === 0) return grids[0];
  return theOnly(squaresOf(sheet, size + 2).filter(hasBlankCorners)) ?? theOnly(grids);
}

/** A spreadsheet saves no empty column on the right and no empty row below, even if the frame has one. */
function withLostSide(sheet: Sheet): Sheet | undefined {
  const last = sheet[sheet.length - 1];
  if (sheet.length === last.length + 1 && (sheet[0].at(-1) || last.at(-1)))
    return sheet.map((row) => [...row, '']);
  if (sheet.length === last.length - 1 && (last[0] || last.at(-1))) return [...sheet, last.map(() => '')];
  return undefined;
}

function guessed(rows: Sheet): Table {
  const size = `${rows.length} rows and ${rows.length} columns`;
  return { rows, warnings: [`the puzzle was taken to fill ${size} of the sheet; ${SETTLE}`] };
}

/** Where every blank is marked, an empty last column comes from a separator that ends each line. */
function withoutTrailingSeparators(sheet: Sheet): Sheet {
  const isMarked = sheet.every((row) => row.indexOf('') === sheet.length && row.length === sheet.length + 1);
  return isMarked ? sheet.map((row) => row.slice(0, -1)) : sheet;
}

/** For rows and for columns, whether each repeats a number. */
function repeatsIn(square: Sheet): boolean[][] {
  return [square, square.map((_, col) => square.map((row) => row[col]))].map((lines) => lines.map(hasRepeat));
}

/** Whether the empty rows and columns around this square are surely margin, and no sides without clues. */
function endsPlainly(tight: Sheet, sheet: Sheet, { format, rules }: Context): boolean {
  const span = Math.max(sheet.length, sheet[0].length);
  if (span === tight.length || format === 'sudoku' || rules.kind === 'sudoku') return true;
  if (hasBlankCorners(tight) && cornersOf(tight).every(Boolean)) return true;
  if (!rules.sums && tight.flat().some((cell) => Number(cell) > span - 2)) return true;
  // A larger frame would have one of each two facing sides among its cells, where nothing repeats.
  return hasBlankCorners(tight) && repeatsIn(tight).some((repeats) => repeats[0] && repeats.at(-1));
}

function isSoundFrame(square: Sheet, context: Context): boolean {
  const cells = square.slice(1, -1).map((row) => row.slice(1, -1));
  return fitsFrame(square, context) && !repeatsIn(cells).flat().includes(true);
}

/** Nine rows with no 9 and an empty first corner may be an 8×8 whose bottom and right sides were not saved. */
function mayBeCutFrame(sheet: Sheet, context: Context): boolean {
  if (sheet.length !== 9 || sheet[0].length !== 9 || sheet[0][0] !== '') return false;
  if (context.format || context.rules.kind === 'sudoku' || context.rules.size) return false;
  return !fitsFrame(sheet, context) && !sheet.flat().includes('9');
}

function findSquare(sheet: Sheet, context: Context): Table | undefined {
  const stated = context.rules.size && squareOfStatedSize(sheet, context.rules.size);
  if (stated) return { rows: stated };
  const isSquare = sheet.length === sheet[0].length;
  const tight = tightSquare(sheet, context);
  if (tight && endsPlainly(tight, sheet, context)) return { rows: tight };
  if (tight) return guessed(isSquare && isSoundFrame(sheet, context) ? sheet : tight);
  if (isSquare) return countEmptySides(sheet) > 1 ? guessed(sheet) : { rows: sheet };
  const largest = Math.min(sheet.length, sheet[0].length, WIDEST_ROW);
  for (let size = 3; size <= largest; size++) {
    const frame = theOnly(squaresOf(sheet, size).filter((square) => fitsFrame(square, context)));
    if (frame) return guessed(frame);
  }
  const completed = withLostSide(sheet);
  if (completed && fitsFrame(completed, context)) {
    const side = completed.length > sheet.length ? 'bottom' : 'right';
    return {
      rows: completed,
      warnings: [`the sheet ends before the ${side} side, so that side has no clues`],
    };
  }
  const grid = theOnly(squaresOf(sheet, largest));
  return grid && guessed(grid);
}

/** Empty rows may be only spacing, if the rest is a square on its own. */
function withoutEmptyRows(sheet: Sheet, context: Context): Table | undefined {
  const rows = tightSquare(
    sheet.filter((row) => row.some(Boolean)),
    context,
  );
  return rows && { rows, warnings: ['empty rows inside the puzzle were left out'] };
}

/** `lines` are rows and spacers. */
export function sheetTable(lines: readonly TypedLine[], context: Context): Table {
  const warnings: string[] = [];
  const sheet = withoutIndex(withoutTrailingSeparators(evenRows(lines, warnings)));
  const table = findSquare(sheet, context) ?? withoutEmptyRows(sheet, context);
  if (!table) throw notSquare(sheet.length, sheet[0].length);
  if (mayBeCutFrame(sheet, context)) {
    warnings.push('no cell holds a 9: if this is an 8×8 in its frame of clues, put "." in its four corners');
  }
  return { rows: table.rows, warnings: [...warnings, ...(table.warnings ?? [])] };
}

// Rows saved from a spreadsheet. An empty field is a blank, but also margin, so the puzzle has to be found.
import { PuzzleError } from '../../../model/errors.ts';
import type { Context } from '../../records.ts';
import { isBlank } from '../cells.ts';
import { commonest, fitsFrame, hasBlankCorners, notSquare, type Table, widthError } from '../table.ts';
import type { TypedLine } from '../typed-line.ts';

type Sheet = string[][];

/** Programs drop empty fields from the ends of rows, but one odd row among full ones is a slip of the hand. */
function evenRows(lines: readonly TypedLine[], warnings: string[]): Sheet {
  const filled = lines.filter(({ kind }) => kind === 'row');
  const inner = filled.length > 2 ? filled.slice(1, -1) : filled;
  const usual = commonest(inner.map(({ cells }) => cells.length));
  const odd = inner.filter(({ cells }) => cells.length !== usual);
  if (odd.length === 1 && inner.length > 2) {
    const { cells, text } = odd[0];
    const mayBeTrimmed = text.includes('\t') && cells.every((cell) => cell === '' || !isBlank(cell));
    if (cells.length < usual ? !mayBeTrimmed : cells.slice(usual).some(Boolean))
      throw widthError(odd[0], usual);
  }
  if (odd.length > 0)
    warnings.push('the rows differ in length, so the shorter ones were filled with blanks on the right');
  const width = Math.max(...filled.map(({ cells }) => cells.length));
  return lines.map((line) => {
    const lacksCorners = !inner.includes(line) && line.cells.length === usual - 2 && line.cells[0] !== '';
    return Array.from({ length: width }, (_, col) => line.cells[lacksCorners ? col - 1 : col] ?? '');
  });
}

/** The first and last index that holds anything. */
function extent(holds: readonly boolean[]): [first: number, last: number] {
  return [holds.indexOf(true), holds.lastIndexOf(true)];
}

/** Every square of this size that holds all that is written on the sheet. */
function squaresOf(sheet: Sheet, size: number): Sheet[] {
  const [top, bottom] = extent(sheet.map((row) => row.some(Boolean)));
  const [left, right] = extent(sheet[0].map((_, col) => sheet.some((row) => row[col])));
  const squares: Sheet[] = [];
  for (let row = Math.max(0, bottom - size + 1); row <= Math.min(top, sheet.length - size); row++) {
    for (let col = Math.max(0, right - size + 1); col <= Math.min(left, sheet[0].length - size); col++) {
      squares.push(sheet.slice(row, row + size).map((cells) => cells.slice(col, col + size)));
    }
  }
  return squares;
}

function hasMarksOnAllSides(square: Sheet): boolean {
  const sides = [
    square[0],
    square[square.length - 1],
    square.map((row) => row[0]),
    square.map((row) => row.at(-1)),
  ];
  return sides.every((side) => side.some(Boolean));
}

/** A data frame is saved with its row and column numbers, and their corner empty. */
function withoutIndex(sheet: Sheet): Sheet {
  const counts = (cells: string[]): boolean =>
    cells.length > 3 && [0, 1].some((first) => cells.every((cell, at) => cell === String(first + at)));
  const isIndexed =
    sheet[0][0] === '' && counts(sheet[0].slice(1)) && counts(sheet.slice(1).map((row) => row[0]));
  return isIndexed ? sheet.slice(1).map((row) => row.slice(1)) : sheet;
}

function findSquare(sheet: Sheet, context: Context, warnings: string[]): Sheet | undefined {
  const { size: stated } = context.rules;
  const largest = Math.min(sheet.length, sheet[0].length, 34);
  const sizes = stated ? [stated + 2, stated] : Array.from({ length: largest }, (_, at) => at + 1);
  const isWhole = sheet.length === sheet[0].length;
  for (const size of sizes) {
    const squares = squaresOf(sheet, size);
    const frames =
      size === stated
        ? []
        : squares.filter((square) => (stated ? hasBlankCorners(square) : fitsFrame(square, context)));
    const found = frames.length > 0 || size === (stated ?? 0) + 2 ? frames : squares;
    if (found.length === 0) continue;
    const isCertain =
      found.length === 1 &&
      (size === largest || stated || (hasMarksOnAllSides(found[0]) && (frames.length > 0 || size === 9)));
    if (isWhole && !isCertain && (!stated || sizes.includes(sheet.length))) return sheet;
    if (!isCertain && frames.length === 0 && size < largest) continue;
    if (found.length > 1) {
      throw new PuzzleError(
        'empty rows or columns at the edge leave it open where the puzzle starts: put "." in its corners',
      );
    }
    const hasEmptyCorner = !sheet[0].some(Boolean) && !sheet.some((row) => row[0]);
    if (!isCertain || (isWhole && hasEmptyCorner && !stated)) {
      warnings.push(
        `the puzzle was taken to be ${size} rows and columns of the sheet; to settle that, put "." in its corners`,
      );
    }
    return found[0];
  }
  return undefined;
}

/** `lines` are rows and spacers. */
export function sheetTable(lines: readonly TypedLine[], context: Context): Table {
  const warnings: string[] = [];
  const sheet = withoutIndex(evenRows(lines, warnings));
  const filled = sheet.filter((row) => row.some(Boolean));
  const rows = findSquare(sheet, context, warnings);
  if (rows) return { rows, warnings };
  const [closed] = squaresOf(filled, filled.length);
  if (closed && hasMarksOnAllSides(closed))
    return { rows: closed, warnings: [...warnings, 'empty rows inside the puzzle were left out'] };
  throw notSquare(sheet.length, sheet[0].length);
}

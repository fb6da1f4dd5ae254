// On a spreadsheet an empty field is a blank, but also margin, so the puzzle has to be found.
import { readingError } from '../../language/en/errors/reading.ts';
import { WIDEST_ROW } from '../limits.ts';
import type { Context } from '../reading.ts';
import { hasRepeat, hasWideClues } from '../text/cells.ts';
import { cornersOf, endsOf, fitsFrame, hasBlankCorners } from '../text/frame.ts';

type Fields = string[][];

const isUsed = (line: readonly string[]): boolean => line.some(Boolean);
const columnsOf = (sheet: Fields): Fields => sheet[0].map((_, col) => sheet.map((row) => row[col]));
const countEmptySides = (square: Fields): number =>
  4 - [square, columnsOf(square)].flatMap(endsOf).filter(isUsed).length;

/** Every square of this size that holds all that is written on the sheet. */
function squaresOf(sheet: Fields, size: number): Fields[] {
  const [tops, lefts] = [sheet, columnsOf(sheet)].map((lines) => {
    const [first, last] = [lines.findIndex(isUsed), lines.findLastIndex(isUsed)];
    return [...lines.keys()].filter((at) => at <= first && at + size > last && at + size <= lines.length);
  });
  const rowsFrom = (top: number): Fields => sheet.slice(top, top + size);
  return tops.flatMap((top) => lefts.map((left) => rowsFrom(top).map((row) => row.slice(left, left + size))));
}

function theOnly(squares: readonly Fields[]): Fields | undefined {
  if (squares.length < 2) return squares[0];
  throw readingError('margin-unclear');
}

/** The smallest square that holds everything, if it has marks on all four sides and looks like a puzzle. */
function tightSquare(sheet: Fields, { stated }: Context): Fields | undefined {
  const size = sheet.findLastIndex(isUsed) - sheet.findIndex(isUsed) + 1;
  const tight = squaresOf(sheet, size).find((square) => countEmptySides(square) === 0);
  return tight && (size === 9 || fitsFrame(tight, stated)) ? tight : undefined;
}

/** Whether the empty rows and columns around this square are surely margin, and no sides without clues. */
function endsPlainly(tight: Fields, span: number, { format, stated }: Context): boolean {
  if (span === tight.length || format === 'sudoku' || stated.kind === 'sudoku') return true;
  if (!hasWideClues(stated) && tight.flat().some((cell) => Number(cell) > span - 2)) return true;
  // A larger frame would have one of each two facing sides among its cells, where nothing repeats.
  const hasClues = [tight, columnsOf(tight)].some((lines) => endsOf(lines).every(hasRepeat));
  return hasBlankCorners(tight) && (cornersOf(tight).every(Boolean) || hasClues);
}

function squareOfStatedSize(sheet: Fields, size: number): Fields | undefined {
  const grids = squaresOf(sheet, size);
  const fillsSheet = sheet.length === size && sheet[0].length === size;
  if (grids.length === 1 && (fillsSheet || countEmptySides(grids[0]) === 0)) return grids[0];
  return theOnly(squaresOf(sheet, size + 2).filter(hasBlankCorners)) ?? theOnly(grids);
}

/** A spreadsheet saves no empty column on the right and no empty row below, even if the frame has one. */
function withLostSide(sheet: Fields): Fields {
  const [first, last] = endsOf(sheet);
  if (sheet.length > last.length)
    return first.at(-1) || last.at(-1) ? sheet.map((row) => [...row, '']) : sheet;
  return last[0] || last.at(-1) ? [...sheet, last.map(() => '')] : sheet;
}

/** On a sheet that is not square: the smallest frame, or else the largest grid. */
function likeliestSquare(sheet: Fields, { stated }: Context): Fields | undefined {
  const largest = Math.min(sheet.length, sheet[0].length, WIDEST_ROW);
  const isFrame = (square: Fields): boolean =>
    square.length === square[0].length && fitsFrame(square, stated);
  for (let size = 3; size <= largest; size++) {
    const frame = theOnly(squaresOf(sheet, size).filter(isFrame));
    if (frame) return frame;
  }
  return [withLostSide(sheet)].find(isFrame) ?? theOnly(squaresOf(sheet, largest));
}

/** The sheet itself if it holds no square. */
export function withoutMargins(sheet: Fields, context: Context): Fields {
  const { stated, warn } = context;
  if (!sheet.some(isUsed)) return sheet;
  const isSquare = sheet.length === sheet[0].length;
  const sized = stated.size ? squareOfStatedSize(sheet, stated.size) : undefined;
  if (sized) return sized;
  const tight = tightSquare(sheet, context);
  if (tight && endsPlainly(tight, Math.max(sheet.length, sheet[0].length), context)) return tight;
  if (!tight && isSquare && countEmptySides(sheet) < 2) return sheet;
  const cells = sheet.slice(1, -1).map((row) => row.slice(1, -1));
  const isFrame = isSquare && fitsFrame(sheet, stated) && ![...cells, ...columnsOf(cells)].some(hasRepeat);
  const guess = isFrame ? sheet : (tight ?? (isSquare ? sheet : likeliestSquare(sheet, context)));
  // Empty rows may be only spacing, if the rest is a square on its own.
  const packed = guess ?? tightSquare(sheet.filter(isUsed), context);
  if (guess) warn('margin-assumed', { size: guess.length });
  else warn('empty-rows-left-out');
  return packed ?? sheet;
}

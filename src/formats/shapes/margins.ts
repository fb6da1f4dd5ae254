// On a spreadsheet an empty field is a blank, but also margin, so the puzzle has to be found.
import { readingError } from '../../language/en/errors/reading.ts';
import { WIDEST_ROW } from '../limits.ts';
import type { Context } from '../reading.ts';
import { hasRepeat, hasWideClues, isMarkedBlank } from '../text/cells.ts';
import { cornersOf, endsOf, fitsFrame, hasBlankCorners, isSquare } from '../text/frame.ts';

type Fields = string[][];

const isUsed = (line: readonly string[]): boolean => line.some(Boolean);
const columnsOf = (sheet: Fields): Fields => sheet[0].map((_, col) => sheet.map((row) => row[col]));
const usedSides = (rows: Fields): number => [rows, columnsOf(rows)].flatMap(endsOf).filter(isUsed).length;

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

/** The square with marks on all four sides, if it looks like a puzzle. */
function tightSquare(sheet: Fields, { stated }: Context): Fields | undefined {
  const [square] = squaresOf(sheet, sheet.findLastIndex(isUsed) - sheet.findIndex(isUsed) + 1);
  const isPuzzle = square && usedSides(square) === 4 && (square.length === 9 || fitsFrame(square, stated));
  return isPuzzle ? square : undefined;
}

/** The square whose empty surroundings are surely margin, and no sides without clues. */
function plainSquare(sheet: Fields, { format, stated }: Context, tight?: Fields): Fields | undefined {
  if (!tight) return isSquare(sheet) && usedSides(sheet) > 2 ? sheet : undefined;
  const span = Math.max(sheet.length, sheet[0].length);
  if (span === tight.length || format === 'sudoku' || stated.kind === 'sudoku') return tight;
  if (!hasWideClues(stated) && tight.flat().some((cell) => Number(cell) > span - 2)) return tight;
  // A larger frame would have one of each two facing sides among its cells, where nothing repeats.
  const hasClues = [tight, columnsOf(tight)].some((lines) => endsOf(lines).every(hasRepeat));
  return hasBlankCorners(tight) && (cornersOf(tight).every(Boolean) || hasClues) ? tight : undefined;
}

/** A frame with clues on two sides can be as large as its grid, so only a Sudoku leaves no doubt. */
function squareOfStatedSize(sheet: Fields, { stated: { size, kind }, warn }: Context): Fields | undefined {
  if (!size) return undefined;
  const grids = squaresOf(sheet, size);
  const mayHaveClues = kind !== 'sudoku' || grids.length === 0;
  const larger = squaresOf(sheet, size + 2).filter(hasBlankCorners);
  const frames = mayHaveClues ? larger : larger.filter((frame) => usedSides(frame) === 0);
  if (grids.length !== 1 || usedSides(grids[0]) < 4) return theOnly(frames) ?? theOnly(grids);
  if (frames.some(usedSides)) warn('margin-assumed', { size });
  return grids[0];
}

/** The smallest frame, or else the largest grid. A spreadsheet saves no empty last row or column of a frame. */
function squareOfUnevenSheet(sheet: Fields, { stated }: Context): Fields | undefined {
  const largest = Math.min(sheet.length, sheet[0].length, WIDEST_ROW);
  const isFrame = (rows: Fields): boolean => isSquare(rows) && fitsFrame(rows, stated);
  for (let size = 3; size <= largest; size++) {
    const frame = theOnly(squaresOf(sheet, size).filter(isFrame));
    if (frame) return frame;
  }
  const isNarrow = sheet.length > sheet[0].length;
  const restored = isNarrow ? sheet.map((row) => [...row, '']) : [...sheet, sheet[0].map(() => '')];
  const [, topRight, bottomLeft, bottomRight] = cornersOf(sheet);
  const hasClueAtEdge = bottomRight || (isNarrow ? topRight : bottomLeft);
  return hasClueAtEdge && isFrame(restored) ? restored : theOnly(squaresOf(sheet, largest));
}

/** Where all other blanks are marked, an empty side is rather margin beside a puzzle that has lost a line. */
function mayLackLine(square: Fields): boolean {
  const gaps = square.flat().filter((cell) => !cell);
  return gaps.length === square.length && usedSides(square) === 3 && square.flat().some(isMarkedBlank);
}

function isSoundFrame(square: Fields, { stated }: Context): boolean {
  const cells = square.slice(1, -1).map((row) => row.slice(1, -1));
  return fitsFrame(square, stated) && ![...cells, ...columnsOf(cells)].some(hasRepeat);
}

/** The sheet itself if it holds no square. */
export function withoutMargins(sheet: Fields, context: Context): Fields {
  if (!sheet.some(isUsed)) return sheet;
  const tight = tightSquare(sheet, context);
  const sure = squareOfStatedSize(sheet, context) ?? plainSquare(sheet, context, tight);
  if (sure && !mayLackLine(sure)) return sure;
  const isWhole = isSquare(sheet) && (!tight || isSoundFrame(sheet, context));
  const guess = sure ?? (isWhole ? sheet : (tight ?? squareOfUnevenSheet(sheet, context)));
  if (guess) context.warn('margin-assumed', { size: guess.length });
  else context.warn('empty-rows-left-out');
  // Empty rows may be only spacing, if the rest is a square on its own.
  return guess ?? tightSquare(sheet.filter(isUsed), context) ?? sheet;
}

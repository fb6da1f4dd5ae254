// Rows without bars: their cells are set apart by spaces or a spreadsheet's separators, or packed one to a character.
import { gappedRows } from '../known/sudoku.ts';
import { WIDEST_ROW } from '../limits.ts';
import { type Context, firstOf } from '../reading.ts';
import { endsOf } from '../text/frame.ts';
import { commonest, filledCellsOf, isRow, type Line, requireWidth } from '../text/line.ts';
import { alignedRows, isMarkedBlank } from './columns.ts';
import { withoutMargins } from './margins.ts';
import { withoutNumbering } from './numbering.ts';
import type { Table } from './table.ts';

/** In a packed grid whose blanks are dashes, an empty row looks like a ruler. */
function withRulersAsRows(lines: readonly Line[], width: number): Line[] {
  const rows = lines.filter(isRow);
  const blank = firstOf(rows, ({ cells }) => cells.find((cell) => /^[-_#]$/.test(cell)));
  const more = lines.filter(
    (line) => isRow(line) || (line.cells.length === width && line.cells[0] === blank),
  );
  return blank === '#' || (rows.length < width && more.length === width) ? more : rows;
}

/** A frame with no inside: the top clues, a left and a right clue for each row, then the bottom clues. */
function hollowRows(rows: readonly Line[]): string[][] | undefined {
  const inner = rows.slice(1, -1);
  const [top, bottom] = endsOf(rows).map(({ cells }) => ['', ...cells.filter(Boolean), '']);
  const arePairs = inner.every(
    (line) => line.cells.length <= 3 && line.cells[0] && filledCellsOf(line).length === 2,
  );
  if (rows.length < 5 || !arePairs || top.length !== rows.length || bottom.length !== rows.length)
    return undefined;
  // Numbers that stand far apart, and in different columns, are placed by their gaps.
  if (new Set(inner.map(({ text }) => /\S {3,}\S/.test(text) && text.trimEnd().length)).size > 1)
    return undefined;
  return [top, ...inner.map(({ cells }) => [cells[0], ...inner.map(() => ''), cells[1]]), bottom];
}

/** Programs drop empty fields from the ends of rows, but one odd row among full ones is a slip of the hand. */
function filledUp(
  lines: readonly Line[],
  inner: readonly Line[],
  width: number,
  { warn }: Context,
): string[][] {
  const rows = lines.filter(isRow);
  const odd = inner.filter(({ cells }) => cells.length !== width);
  if (odd.length === 1 && inner.length > 2) {
    const { cells } = odd[0];
    const mayBeTrimmed = rows.some(({ text }) => text.includes('\t')) && !cells.some(isMarkedBlank);
    if (cells.length < width ? !mayBeTrimmed : cells.slice(width).some(Boolean)) requireWidth(odd[0], width);
  }
  const used = Math.max(...rows.map((line) => filledCellsOf(line).length));
  // The top and bottom clues need not end in their corner.
  const isOdd = ({ cells }: Line): boolean =>
    cells.length > width || cells.length < (cells[0] ? used : width - 1);
  if (odd.length > 0 || rows.some(isOdd)) warn('rows-filled-up');
  const length = Math.min(Math.max(...rows.map(({ cells }) => cells.length)), used + WIDEST_ROW);
  const sheet = lines.map(({ cells }) => Array.from({ length }, (_, col) => cells[col] ?? ''));
  // Where every blank is marked, an empty last column comes from a separator that ends each line.
  const isMarked = length === sheet.length + 1 && sheet.every((row) => row.indexOf('') === sheet.length);
  return isMarked ? sheet.map((row) => row.slice(0, -1)) : sheet;
}

export function looseTable(all: readonly Line[], isSheet: boolean, context: Context): Table {
  const rows = all.filter(isRow);
  const hollow = hollowRows(rows);
  if (hollow) return { rows: hollow, framed: true };
  const inner = rows.length > 2 ? rows.slice(1, -1) : rows;
  const width = commonest(inner.map(({ cells }) => cells.length));
  const typed = isSheet
    ? all.filter((line) => isRow(line) || line.kind === 'spacer')
    : withRulersAsRows(all, width);
  const ends = rows.length > 2 ? endsOf(rows) : [];
  const cornerless = ends.filter(({ cells }) => cells.length === width - 2 && cells[0]);
  if (cornerless.length === 1 && ends.some(({ cells }) => cells.length === width))
    context.warn('corners-uneven');
  const lines = typed.map((line) =>
    cornerless.includes(line) ? { ...line, cells: ['', ...line.cells, ''] } : line,
  );
  const sheet = isSheet && withoutNumbering(filledUp(lines, inner, width, context), context);
  if (sheet) return { rows: withoutMargins(sheet, context) };
  const gapped = gappedRows(lines.map(({ text }) => text));
  const isSquare = (table: string[][]): boolean => table.every(({ length }) => length === table.length);
  const cells = lines.map((line) => line.cells);
  const aligned = gapped ?? (isSquare(cells) || lines.length < 5 ? undefined : alignedRows(typed));
  if (aligned) context.warn(gapped ? 'spaces-as-blanks' : 'gaps-as-blanks');
  if (aligned) return { rows: aligned, framed: !gapped };
  const bare = isSquare(cells) ? cells : withoutNumbering(cells, context);
  const framed = cornerless.length > 0 || undefined;
  return { rows: isSquare(bare) ? bare : lines.map((line) => requireWidth(line, width)), framed };
}

// Rows without bars: their cells are set apart by spaces or a spreadsheet's separators, or packed one to a character.
import { WIDEST_ROW } from '../limits.ts';
import type { Context } from '../reading.ts';
import { isMarkedBlank } from '../text/cells.ts';
import { areEven, endsOf, isSquare, unpadded, usualWidth } from '../text/frame.ts';
import { isOnSheet, isRow, type Line, requireWidth, withRulersAsRows } from '../text/line.ts';
import { alignedRows } from './columns.ts';
import { withoutMargins } from './margins.ts';
import { withoutNumbering } from './numbering.ts';
import type { Table } from './table.ts';

const innerOf = (rows: Line[]): Line[] => (rows.length > 2 ? rows.slice(1, -1) : rows);

/** A frame with no inside: the top clues, a left and a right clue for each row, then the bottom clues. */
function hollowRows(rows: readonly Line[]): string[][] | undefined {
  const inner = rows.slice(1, -1);
  const ends = endsOf(rows).map(({ cells }) => cells.filter(Boolean));
  const [top, bottom] = ends.map((clues) => (clues.length === inner.length ? ['', ...clues, ''] : clues));
  const arePairs = inner.every(({ cells }) => cells.length <= 3 && cells[0] && cells[1] && !cells[2]);
  // Numbers that stand far apart, and in different columns, are placed by their gaps.
  const stops = new Set(inner.map(({ text }) => /\S {3,}\S/.test(text) && text.trimEnd().length));
  if (rows.length < 5 || !arePairs || stops.size > 1 || !areEven([top, bottom, rows])) return undefined;
  return [top, ...inner.map(({ cells }) => [cells[0], ...inner.map(() => ''), cells[1]]), bottom];
}

/** Programs drop empty fields from the ends of rows, but one odd row among full ones is a slip of the hand. */
function filledUp(lines: readonly Line[], width: number, { warn }: Context): string[][] {
  const rows = lines.filter(isRow);
  const odd = innerOf(rows).filter(({ cells }) => cells.length !== width);
  const mayBeTrimmed = ({ cells }: Line): boolean =>
    cells.length < width && !cells.some(isMarkedBlank) && rows.some(({ text }) => text.includes('\t'));
  if (odd.length === 1 && rows.length > 4 && !mayBeTrimmed(odd[0])) requireWidth(odd[0], width);
  const used = Math.max(...rows.map((line) => unpadded(line.cells).length));
  // The top and bottom clues need not end in their corner, but a last row that ends sooner may be cut off.
  const [first, last] = endsOf(lines.length > width + 1 ? rows : lines).map(({ cells }) => cells);
  const mayBeCut = last.length < Math.min(first.length, used) && last.at(-1) === '';
  const isShort = ({ cells }: Line): boolean => cells.length < (cells[0] ? used : width - 1);
  const longest = Math.max(...rows.map(({ cells }) => cells.length));
  if (odd.length > 0 || mayBeCut || longest > width || rows.some(isShort)) warn('rows-filled-up');
  const length = Math.min(longest, used + WIDEST_ROW);
  const sheet = lines.map(({ cells }) => Array.from({ length }, (_, col) => cells[col] ?? ''));
  // Where every blank is marked, an empty last column comes from a separator that ends each line.
  const isMarked = length === sheet.length + 1 && sheet.every((row) => row.indexOf('') === sheet.length);
  return isMarked ? sheet.map((row) => row.slice(0, -1)) : sheet;
}

export function looseTable(all: readonly Line[], isSheet: boolean, context: Context): Table {
  const rows = all.filter(isRow);
  const hollow = hollowRows(rows);
  if (hollow) return { rows: hollow, framed: true };
  const width = usualWidth(innerOf(rows).map(({ cells }) => cells));
  const typed = isSheet ? all.filter(isOnSheet) : withRulersAsRows(all);
  const ends = rows.length > 2 ? endsOf(rows) : [];
  const short = ends.filter(({ cells }) => cells.length === width - 2 && cells[0]);
  if (short.length === 1 && ends.some(({ cells }) => cells.length === width)) context.warn('corners-uneven');
  const lines = typed.map((row) => (short.includes(row) ? { ...row, cells: ['', ...row.cells, ''] } : row));
  const sheet = isSheet && withoutNumbering(filledUp(lines, width, context), context);
  if (sheet) return { rows: withoutMargins(sheet, context) };
  const cells = lines.map((line) => line.cells);
  const aligned = isSquare(cells) || lines.length < 5 ? undefined : alignedRows(typed);
  if (aligned) context.warn('gaps-as-blanks');
  if (aligned) return { rows: aligned, framed: true };
  const bare = isSquare(cells) ? cells : withoutNumbering(cells, context);
  const framed = short.length > 0 || undefined;
  return { rows: isSquare(bare) ? bare : lines.map((line) => requireWidth(line, width)), framed };
}

// Rows whose cells are set apart by spaces, or packed one character each.
import { readingWarning } from '../../../language/en/errors/reading.ts';
import { gappedRows } from '../../known/sudoku.ts';
import { withoutNumbering } from '../../peel/numbering.ts';
import { isBlank } from '../cells.ts';
import { hasBlankCorners } from '../frame.ts';
import { filledCellsOf, type Line } from '../line.ts';
import { commonest, notSquare, requireWidth, type Table } from '../table.ts';
import { fitToColumns, type Placed, placeMatches } from './columns.ts';

function columnsOf(words: readonly Placed[]): Placed[] {
  const columns: Placed[] = [];
  for (const word of words.toSorted((a, b) => a.start - b.start)) {
    const last = columns.at(-1);
    if (last && word.start < last.end) last.end = Math.max(last.end, word.end);
    else columns.push({ ...word });
  }
  return columns;
}

/** If one column is lacking, a side without any clues is next to where the top or bottom clues reach the edge. */
function withUnusedSide(columns: Placed[], words: readonly Placed[][]): Placed[] {
  if (columns.length !== words.length - 1) return columns;
  const ends = [...words[0], ...words[words.length - 1]];
  const [first, last] = [columns[0], columns[columns.length - 1]];
  const unused = { text: '', start: -1, end: -1 };
  if (ends.some(({ start }) => start < first.end)) return [unused, ...columns];
  return ends.some(({ end }) => end > last.start) ? [...columns, unused] : columns;
}

/** A frame in which missing clues, and perhaps empty cells, are only gaps. Its columns must leave no doubt. */
function alignedTable(lines: readonly Line[]): Table | undefined {
  const isPacked = lines.slice(1, -1).every(({ spacing }) => spacing === 'packed');
  const words = lines.map(({ text }) => placeMatches(text, isPacked ? /\S/g : /\S+/g));
  const columns = withUnusedSide(columnsOf(words.flat()), words);
  const steps = columns.slice(2, -1).map((column, at) => column.end - columns[at + 1].end);
  if (columns.length !== lines.length || Math.max(...steps) >= 2 * Math.min(...steps)) return undefined;
  const rows = words.map((row) => fitToColumns(row, columns));
  if (!rows.every((row) => row !== undefined) || !hasBlankCorners(rows)) return undefined;
  const last = rows.length - 1;
  // Whoever marks one missing side clue marks them all, so a gap there is a dropped cell.
  if (rows.some((row) => [row[0], row[last]].some((cell) => cell !== '' && isBlank(cell)))) return undefined;
  const inner = rows.slice(1, -1);
  const marked = inner.filter((row) => row.slice(1, -1).some((cell) => cell !== '' && isBlank(cell)));
  if (marked.length > 0 && inner.some((row) => row.slice(1, -1).includes(''))) return undefined;
  // In `3 . . . 2` among full rows, the 2 is more likely a clue that slipped left than a given.
  const open = inner.filter((row) => row[last] === '');
  if (marked.length > 0 && open.length === 1 && !isBlank(open[0][last - 1])) return undefined;
  return { rows, framed: true, warnings: [readingWarning('gaps-as-blanks')] };
}

/** A frame with no inside: the top clues, a left and a right clue for each row, then the bottom clues. */
export function hollowTable(lines: readonly Line[]): Table | undefined {
  const size = lines.length - 2;
  const inner = lines.slice(1, -1);
  if (size < 3 || !inner.every((line) => line.cells.length <= 3 && filledCellsOf(line).length === 2))
    return undefined;
  const [top, bottom] = [lines[0], lines[size + 1]].map(({ cells }) => cells.filter(Boolean));
  const ends = new Set(inner.map(({ text }) => text.trimEnd().length));
  const isSpread = ends.size > 1 && inner.some(({ text }) => /\S {3,}\S/.test(text));
  if (top.length !== size || bottom.length !== size || isSpread) return undefined;
  const rows = inner.map(({ cells }) => [cells[0], ...top.map(() => ''), cells[1]]);
  return { rows: [['', ...top, ''], ...rows, ['', ...bottom, '']], framed: true };
}

function numberedTable(lines: readonly Line[]): Table | undefined {
  const table = withoutNumbering(lines.map(({ cells }) => cells));
  return table.rows.every(({ length }) => length === table.rows.length) ? table : undefined;
}

export function spacedTable(lines: readonly Line[]): Table {
  const gapped = gappedRows(lines.map(({ text }) => text));
  if (gapped) return { rows: gapped, framed: false, warnings: [readingWarning('spaces-as-blanks')] };
  const inner = lines.length > 2 ? lines.slice(1, -1) : lines;
  const width = commonest(inner.map(({ cells }) => cells.length));
  const lacksCorners = (line: Line): boolean => !inner.includes(line) && line.cells.length === width - 2;
  const isRegular = lines.every((line) => line.cells.length === width || lacksCorners(line));
  const isSquare = isRegular && lines.length === width;
  const other = isSquare || lines.length < 5 ? undefined : (alignedTable(lines) ?? numberedTable(lines));
  if (other) return other;
  const rows = lines.map((line) =>
    lacksCorners(line) ? ['', ...line.cells, ''] : requireWidth(line, width),
  );
  if (rows.length !== width) throw notSquare(rows.length, width);
  return { rows, framed: lines.some(lacksCorners) || undefined };
}

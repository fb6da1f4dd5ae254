// Rows whose cells are set apart by spaces, or packed one character each.
import { GAPS_WARNING, gappedRows } from '../../sudoku/gaps.ts';
import { isBlank } from '../cells.ts';
import { commonest, hasBlankCorners, notSquare, requireWidth, type Table } from '../table.ts';
import type { TypedLine } from '../typed-line.ts';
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
function alignedTable(lines: readonly TypedLine[]): Table | undefined {
  const words = lines.map(({ text }) => placeMatches(text, /\S+/g));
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
  return {
    rows,
    framed: true,
    warnings: ['gaps were read as blanks, by the column that each number stands in'],
  };
}

export function spacedTable(lines: readonly TypedLine[]): Table {
  const gapped = gappedRows(lines.map(({ text }) => text));
  if (gapped) return { rows: gapped, framed: false, warnings: [GAPS_WARNING] };
  const inner = lines.length > 2 ? lines.slice(1, -1) : lines;
  const width = commonest(inner.map(({ cells }) => cells.length));
  const lacksCorners = (line: TypedLine): boolean => !inner.includes(line) && line.cells.length === width - 2;
  const isRegular = lines.every((line) => line.cells.length === width || lacksCorners(line));
  const isSquare = isRegular && lines.length === width;
  const aligned = isSquare || lines.length < 5 ? undefined : alignedTable(lines);
  if (aligned) return aligned;
  const rows = lines.map((line) =>
    lacksCorners(line) ? ['', ...line.cells, ''] : requireWidth(line, width),
  );
  if (rows.length !== width) throw notSquare(rows.length, width);
  return { rows, framed: lines.some(lacksCorners) || undefined };
}

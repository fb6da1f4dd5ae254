// Rows with bars in them: around the grid, between its boxes, or between all its cells.
import type { Side } from '../../../data/puzzle.ts';
import { readingError, readingWarning } from '../../../language/en/errors/reading.ts';
import { withoutNumbering } from '../../peel/numbering.ts';
import { atLine, type Stated, warned } from '../../reading.ts';
import { partsOf } from '../../rules.ts';
import { isBlank } from '../cells.ts';
import { barsOf, isRow, type Line } from '../line.ts';
import { commonest, notSquare, requireWidth, type Table } from '../table.ts';
import { fitToColumns, type Placed, placeMatches } from './columns.ts';

/** Where a row's cells lie between its outer bars. A cell that has bars of its own fills the room between them. */
function cellColumns(text: string, wordsOnly: boolean = false): Placed[] {
  const bars = barsOf(text);
  const all = placeMatches(text, new RegExp(`${bars.source}|(?:(?!${bars.source})\\S)+`, 'g'));
  const walls = all.filter((word) => bars.test(word.text));
  return walls.slice(1).flatMap((wall, at) => {
    const room = { text: '', start: walls[at].end, end: wall.start };
    const words = all.filter(({ start }) => start >= room.start && start < room.end);
    return words.length > 1 || wordsOnly ? words : [room];
  });
}

/** The clues above or below the grid, where gaps may stand for missing ones. */
function clueRow(line: Line, nearest: Line, size: number): string[] {
  const words = placeMatches(line.text, /[^\s,;"]+/g);
  if (words.length === size) return ['', ...words.map(({ text }) => text), ''];
  if (line.cells.length === size + 2) return line.cells;
  if (line.spacing === 'packed' && line.cells.length === size) return ['', ...line.cells, ''];
  const clues = fitToColumns(words, cellColumns(nearest.text));
  if (clues?.length === size) return ['', ...clues, ''];
  throw atLine(line.number, readingError('clues-off-columns', { count: words.length, size }));
}

/** A row with only its outer bars and no marks for blanks: each given stands under its column's clue. */
function withGapsAsBlanks(line: Line, clueLine: Line): Line {
  const bars = barsOf(line.text);
  const inner = line.cells.slice(1, -1);
  if (line.text.split(bars).length !== 3 || inner.length >= clueLine.cells.length) return line;
  if (inner.some((cell) => cell !== '' && isBlank(cell))) return line;
  const givens = cellColumns(line.text, true);
  const cells = fitToColumns(givens, placeMatches(clueLine.text, /\S+/g));
  return cells ? { ...line, cells: [line.cells[0], ...cells, line.cells[line.cells.length - 1]] } : line;
}

/** A Markdown table must have a header row, so one that is not needed is left empty. */
function insideWalls(walled: string[][], hasHeader: boolean): Table {
  const all = walled.map((row) => row.slice(1, -1));
  const isSpare = hasHeader && all.length === all[0].length + 1 && !all[0].some(Boolean);
  const table = withoutNumbering(isSpare ? all.slice(1) : all);
  if (table.rows.length === table.rows[0].length) return table;
  throw notSquare(table.rows.length, table.rows[0].length);
}

/** `lines` are rows and rulers. A frame under a header that states its size is taken as complete. */
export function barredTable(lines: readonly Line[], stated: Stated): Table {
  const all = lines.filter(isRow);
  const [above, below] = [all[0], all[all.length - 1]].map((line) =>
    line.spacing === 'barred' ? undefined : line,
  );
  const barred = all.filter((line) => line !== above && line !== below);
  const clueLine = [above, below].find((line) => line?.cells.length === barred.length);
  const aligned = clueLine ? barred.map((line) => withGapsAsBlanks(line, clueLine)) : barred;
  const width = commonest(aligned.map(({ cells }) => cells.length));
  const rows = aligned.map((line) => requireWidth(line, width));
  const walls = new Set(barred.flatMap(({ groups = [] }) => (groups.length > 3 ? String(groups) : [])));
  const isIrregular = walls.size > 2 && !partsOf(stated).some((part) => part.areas);
  const warnings = isIrregular ? [readingWarning('walls-left-out')] : [];
  const boxWidth = barred[barred.length >> 1].groups?.[1] ?? 0;
  // Bars that cut the rows into equal boxes leave no room for clues.
  const showsBoxes =
    rows.length > 4 && boxWidth > 1 && boxWidth < rows.length && rows.length % boxWidth === 0;
  const drawn = { boxWidth, warnings, framed: showsBoxes ? false : undefined };
  const hasSide = (col: number): boolean => rows.some((row) => row[col] !== '');
  if (!above && !below) {
    const isMarkdown = isRow(lines[0]) && lines[1]?.kind === 'ruler' && lines[1].text.includes('|');
    if (!hasSide(0) && !hasSide(width - 1) && (isMarkdown || rows.length <= width - 2)) {
      return warned({ ...drawn, ...insideWalls(rows, isMarkdown) }, ...warnings);
    }
    if (rows.length === width) return { ...drawn, rows };
    if (rows.length === width - 1 && !hasSide(width - 1))
      return { boxWidth, rows: rows.map((row) => row.slice(0, -1)) };
  }
  if (rows.length !== width - 2) throw notSquare(rows.length, above || below ? width - 2 : width);
  // A side may have no line of clues at all, but only a ruler shows that none was lost.
  if ((!above && lines[0].kind !== 'ruler') || (!below && lines.at(-1)?.kind !== 'ruler')) {
    throw notSquare(all.length, width);
  }
  const none = new Array<string>(width).fill('');
  const top = above ? clueRow(above, barred[0], width - 2) : none;
  const bottom = below ? clueRow(below, barred[barred.length - 1], width - 2) : none;
  const sides: Side[] = [...(above ? [] : ['top' as const]), ...(below ? [] : ['bottom' as const])];
  if (sides.length > 0 && !stated.size && !showsBoxes)
    warnings.push(readingWarning('no-clue-line', { sides }));
  return { rows: [top, ...rows, bottom], framed: true, boxWidth, warnings };
}

// Rows with bars in them: around the grid, between its boxes, or between all its cells.
import { counted } from '../../../language/en/names.ts';
import { LineError } from '../../records.ts';
import { isBlank } from '../cells.ts';
import { commonest, notSquare, requireWidth, type Table } from '../table.ts';
import { barsOf, type TypedLine } from '../typed-line.ts';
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
function clueRow(line: TypedLine, nearest: TypedLine, size: number): string[] {
  const words = placeMatches(line.text, /[^\s,;"]+/g);
  if (words.length === size) return ['', ...words.map(({ text }) => text), ''];
  if (line.cells.length === size + 2) return line.cells;
  if (line.layout === 'packed' && line.cells.length === size) return ['', ...line.cells, ''];
  const clues = fitToColumns(words, cellColumns(nearest.text));
  if (clues?.length === size) return ['', ...clues, ''];
  throw new LineError(
    line.number,
    `this line has ${counted(words.length, 'clue')} for ${size} columns and does not line up with them: write "." for a missing clue`,
  );
}

/** A row with only its outer bars and no marks for blanks: each given stands under its column's clue. */
function withGapsAsBlanks(line: TypedLine, clueLine: TypedLine): TypedLine {
  const bars = barsOf(line.text);
  const inner = line.cells.slice(1, -1);
  if (line.text.split(bars).length !== 3 || inner.length >= clueLine.cells.length) return line;
  if (inner.some((cell) => cell !== '' && isBlank(cell))) return line;
  const givens = cellColumns(line.text, true);
  const cells = fitToColumns(givens, placeMatches(clueLine.text, /\S+/g));
  return cells ? { ...line, cells: [line.cells[0], ...cells, line.cells[line.cells.length - 1]] } : line;
}

/** `lines` are rows and rulers. A frame under a header that states its size is taken as complete. */
export function barredTable(lines: readonly TypedLine[], isStated: boolean): Table {
  const all = lines.filter(({ kind }) => kind === 'row');
  const above = all[0].layout === 'barred' ? undefined : all[0];
  const below = all.at(-1)?.layout === 'barred' ? undefined : all.at(-1);
  const barred = all.filter((line) => line !== above && line !== below);
  const clueLine = [above, below].find((line) => line?.cells.length === barred.length);
  const aligned = clueLine && barred.map((line) => withGapsAsBlanks(line, clueLine));
  const width = commonest((aligned ?? barred).map(({ cells }) => cells.length));
  const rows = (aligned ?? barred).map((line) => requireWidth(line, width));
  const { boxWidth } = barred[barred.length >> 1];
  const hasSideClues = rows.some((row) => row[0] !== '' || row[width - 1] !== '');
  // Bars that cut the rows into equal boxes leave no room for clues.
  const showsBoxes =
    rows.length > 4 &&
    boxWidth !== undefined &&
    boxWidth > 1 &&
    boxWidth < rows.length &&
    rows.length % boxWidth === 0;
  const framed = showsBoxes ? false : undefined;
  if (rows.length === width && !above && !below) return { rows, boxWidth, framed };
  if (rows.length === width - 1 && !above && !below && rows.every((row) => row[width - 1] === '')) {
    return { rows: rows.map((row) => row.slice(0, -1)), boxWidth };
  }
  if (rows.length !== width - 2)
    throw notSquare(rows.length, hasSideClues && !above && !below ? width : width - 2);
  if (!above && !below && !hasSideClues)
    return { rows: rows.map((row) => row.slice(1, -1)), boxWidth, framed };
  // A side may have no line of clues at all, but only a ruler shows that none was lost.
  if ((!above && lines[0].kind !== 'ruler') || (!below && lines.at(-1)?.kind !== 'ruler')) {
    throw notSquare(all.length, width);
  }
  const none = new Array<string>(width).fill('');
  const top = above ? clueRow(above, barred[0], width - 2) : none;
  const bottom = below ? clueRow(below, barred[barred.length - 1], width - 2) : none;
  const lost = [!above && 'top', !below && 'bottom'].filter(Boolean).join(' or ');
  const warnings = lost && !isStated && !showsBoxes ? [`the frame has no line of ${lost} clues`] : [];
  return { rows: [top, ...rows, bottom], framed: true, boxWidth, warnings };
}

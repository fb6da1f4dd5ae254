// Rows with bars in them: around the grid, between its boxes, or between all its cells.
import type { Side } from '../../data/puzzle.ts';
import { readingError } from '../../language/en/errors/reading.ts';
import { atLine, type Context } from '../reading.ts';
import { hasWalls } from '../rules.ts';
import { isMarkedBlank } from '../text/cells.ts';
import { endsOf, sidesOf, usualWidth } from '../text/frame.ts';
import { barsOf, isRow, isWalled, type Line, requireWidth } from '../text/line.ts';
import { fitToColumns, type Placed, placeMatches } from './columns.ts';
import { withoutNumbering } from './numbering.ts';
import { drawnBox, type Table } from './table.ts';

/** Where a row's cells lie between its outer bars. A cell that has bars of its own fills the room between them. */
function cellColumns(source: string, wordsOnly: boolean = false): Placed[] {
  const text = source.replace(new RegExp(barsOf(source), 'g'), (bar) => '│'.padEnd(bar.length));
  const all = placeMatches(text, /[^\s│]+/g);
  return placeMatches(text, /(?<=│)[^│]*(?=│)/g).flatMap((room) => {
    const words = all.filter(({ start }) => start >= room.start && start < room.end);
    return words.length > 1 || wordsOnly ? words : [room];
  });
}

/** The clues above or below the grid, where gaps may stand for missing ones. */
function clueRow(line: Line | undefined, nearest: Line, size: number): string[] {
  if (!line) return new Array(size).fill('');
  const marks = line.cells.filter(Boolean);
  if (marks.length === size) return marks;
  if (line.cells.length === size + 2) return line.cells;
  const clues = fitToColumns(placeMatches(line.text, /[^\s,;"]+/g), cellColumns(nearest.text));
  if (clues?.length === size) return clues;
  throw atLine(line.number, readingError('clues-off-columns', { count: marks.length, size }));
}

/** A row with only its outer bars and no marks for blanks: each given stands under its column's clue. */
function withGapsAsBlanks(line: Line, clueLine: Line): Line {
  const { text, cells } = line;
  const hasGaps = cells.length < clueLine.cells.length + 2 && !cells.slice(1, -1).some(isMarkedBlank);
  if (!hasGaps || text.split(barsOf(text)).length !== 3) return line;
  const inner = fitToColumns(cellColumns(text, true), placeMatches(clueLine.text, /\S+/g));
  // Its groups counted only the givens, and so tell nothing of boxes.
  return inner ? { ...line, cells: cells.toSpliced(1, cells.length - 2, ...inner), groups: undefined } : line;
}

/** Rows with no line of clues above or below them. Undefined if they may still be the middle of a frame. */
function withoutWalls(rows: string[][], isMarkdown: boolean, context: Context): string[][] | undefined {
  const [isOpenLeft, isOpenRight] = [0, -1].map((col) => rows.every((row) => row.at(col) === ''));
  const spare = rows[0].length - rows.length;
  if (isOpenLeft && isOpenRight && (isMarkdown || spare >= 2)) {
    // A Markdown table must have a header row, so an empty one may be no part of the puzzle.
    const hasEmptyHeader = isMarkdown && rows.length > 1 && !rows[0].some(Boolean);
    if (hasEmptyHeader && spare === 2) context.warn('empty-header-kept');
    const inside = rows.slice(hasEmptyHeader && spare === 1 ? 1 : 0).map((row) => row.slice(1, -1));
    return withoutNumbering(inside, context);
  }
  if (isOpenLeft && isOpenRight) context.warn('margin-assumed', { size: rows.length });
  if (spare === 1 && isOpenRight) return rows.map((row) => row.slice(0, -1));
  return spare === 2 ? undefined : rows;
}

/** Markdown's ruler may have one dash to a cell. It is a row of blanks if the square needs it, or others have dashes. */
function withMarkdownRuler(lines: Line[]): Line[] {
  const dashed = lines.filter((line) => isRow(line) && line.cells.includes('-'));
  const [head, next] = lines;
  const mayHaveRuler = dashed.length === 1 && isWalled(head) && lines.length !== head.cells.length - 2;
  return mayHaveRuler && /^[\s|-]+$/.test(next?.text) ? lines.with(1, { ...next, kind: 'ruler' }) : lines;
}

/** A frame looks sound when it has lost a line of clues, or a clue from the end of a row. */
function warnOfLosses(sides: string[][], absent: Side[], isTrusted: boolean, { warn }: Context): void {
  const areOthersFull = sides.filter((side) => side.every(Number)).length === 3;
  if (absent.length > 0 && (areOthersFull || !isTrusted)) warn('no-clue-line', { sides: absent });
  // A gap beside a written blank is a dropped cell, and so may be the only gaps, if the text ends there.
  const gapped = sides.filter((side) => side.includes('') && side.some(Boolean));
  const endsEarly = gapped.length === 1 && gapped[0] === sides[1] && !sides[1].at(-1);
  if (endsEarly || gapped.flat().some(isMarkedBlank)) warn('gaps-as-blanks');
}

export function barredTable(typed: readonly Line[], context: Context): Table {
  const lines = withMarkdownRuler(typed.filter((line) => isRow(line) || line.kind === 'ruler'));
  const clueLines = endsOf(lines.filter(isRow)).map((line) => (line.spacing === 'barred' ? undefined : line));
  const barred = lines.filter((line) => isRow(line) && !clueLines.includes(line));
  const fullLine = clueLines.find((line) => line?.cells.length === barred.length);
  const aligned = fullLine ? barred.map((line) => withGapsAsBlanks(line, fullLine)) : barred;
  const width = usualWidth(aligned.map(({ cells }) => cells));
  const rows = aligned.map((line) => requireWidth(line, width));
  const walls = new Set(aligned.flatMap(({ groups }) => groups?.join() ?? []));
  if (walls.size > 2 && !hasWalls(context.stated)) context.warn('walls-left-out');

  const boxWidth = aligned[aligned.length >> 1].groups?.[1];
  // Bars that cut the rows into equal boxes leave no room for clues.
  const showsBoxes = rows.length > 4 && drawnBox(rows.length, boxWidth);
  const isMarkdown = isRow(lines[0]) && lines[1]?.kind === 'ruler' && lines[1].text.includes('|');
  const bare = clueLines.some(Boolean) ? undefined : withoutWalls(rows, isMarkdown, context);
  if (bare) return { rows: bare, boxWidth, framed: showsBoxes ? false : undefined };

  // A side without clues may have no line, but only a whole ruler shows that none was lost.
  const isClosed = endsOf(lines).every((line, end) => clueLines[end] || line.kind === 'ruler');
  if (rows.length !== width - 2) throw readingError('not-square', { height: rows.length, width: width - 2 });
  if (!isClosed) throw readingError('not-square', { height: lines.filter(isRow).length, width });
  const [top, bottom] = clueLines.map((line, end) => clueRow(line, endsOf(barred)[end], width - 2));
  const frame = [top, ...rows, bottom].map((row) => (row.length < width ? ['', ...row, ''] : row));
  const absent = (['top', 'bottom'] as const).filter((_, end) => !clueLines[end]);
  const isCut = /└[^┘]*$|┗[^┛]*$/.test(lines[lines.length - 1].text);
  warnOfLosses(sidesOf(frame), absent, !isCut && Boolean(context.stated.size || showsBoxes), context);
  return { rows: frame, framed: true, boxWidth };
}

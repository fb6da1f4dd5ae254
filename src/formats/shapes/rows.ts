// Which of the waiting lines make the next puzzle. A format may claim them by a label or a first line. Otherwise
// only their shape tells whether they are lists or a square.
//
// A blank line usually ends a puzzle, but people also put them between the bands of a Sudoku. So the longest
// run of paragraphs that could still be square is tried first, then shorter ones.
import type { Block } from '../format.ts';
import { gappedRows } from '../known/sudoku.ts';
import { WIDEST_ROW } from '../limits.ts';
import { READERS } from '../list.ts';
import { atLine, firstOf, type Reading, type Setting, tryReading } from '../reading.ts';
import { usualWidth } from '../text/frame.ts';
import { isOnSheet, isRow, isWalled, type Line } from '../text/line.ts';
import { barredTable } from './barred.ts';
import { areFaultyLists, asLists, isNamedList } from './lists.ts';
import { looseTable } from './loose.ts';
import { readTable } from './table.ts';

const LONE_NUMBER = /^ *(\d{1,4})(?: \1)?[\s,;]*$/;

export const isReading = (result: Block['result']): result is Reading => 'puzzle' in Object(result);

/** An error about one cell gets the line that holds it. */
function readSquare(lines: readonly Line[], setting: Setting, stackedHeight?: number): Block {
  const rows = lines.filter(isRow);
  const enough = Math.max(1, Math.min(rows.length - 2, rows.length / 2));
  const are = (spacing: string): boolean => rows.filter((row) => row.spacing === spacing).length >= enough;
  const result = tryReading(setting, (context) => {
    if (stackedHeight) context.warn('stacked-puzzles', { height: stackedHeight });
    const gapped = gappedRows(rows, context);
    if (gapped) return readTable({ rows: gapped, framed: false }, context);
    if (are('barred')) return readTable(barredTable(lines, context), context);
    const isSheet = are('delimited');
    const reading = readTable({ ...looseTable(lines, isSheet, context), listed: rows[0].listed }, context);
    return isSheet && reading.format === 'text' ? { ...reading, format: 'csv' } : reading;
  });
  const isFault = 'facts' in result;
  const holder = isFault && rows.find(({ cells }) => cells.includes((result.facts as { cell: string }).cell));
  return { count: lines.length, result: holder ? atLine(holder.number, result) : result };
}

/** The runs of paragraphs that have enough lines for a square, and not too many rows. The longest is first. */
function possibleSquares(lines: readonly Line[]): Line[][] {
  const runs: Line[][] = [];
  let [rows, width] = [0, 0];
  for (let at = 0; at <= lines.length && lines[at]?.kind !== 'label'; at++) {
    if (at === lines.length || lines[at].kind === 'blank') runs.unshift(lines.slice(0, at));
    else if (isRow(lines[at])) {
      width = Math.max(width, lines[at].cells.length);
      if (++rows > width + 3 && runs.length > 0) break;
    }
  }
  return runs.filter((run) => run.filter((line) => isOnSheet(line) || line.kind === 'ruler').length > 1);
}

/** The first of several squares that follow each other with no blank line between them. */
function readStacked(lines: readonly Line[], rows: readonly Line[], setting: Setting): Block | undefined {
  if (rows.length < 4) return undefined;
  const sample = rows.slice(1, 4);
  const walls = sample.every(isWalled) ? 2 : 0;
  const height = usualWidth(sample.map(({ cells }) => cells)) - walls;
  const counted = lines.slice(lines.indexOf(rows[0])).filter(isOnSheet);
  if (height < 4 || counted.length < 2 * height - 2 || !counted.slice(height).some(isRow)) return undefined;
  const count = lines.indexOf(counted[height - 1]) + 1;
  return readSquare(lines.slice(0, count), setting, lines[count]?.kind === 'spacer' ? undefined : height);
}

function readShape(lines: readonly Line[], setting: Setting): Block {
  const end = lines.findIndex(({ kind }) => kind === 'blank');
  const claimed = end !== 0 && !isNamedList(lines) && firstOf(READERS, (it) => it.inBlock?.(lines, setting));
  if (claimed) return claimed;
  const paragraph = end < 0 ? lines : lines.slice(0, end);
  const count = paragraph.length;
  // More rows than any square has tell nothing more.
  const rows = paragraph.filter(isRow).slice(0, WIDEST_ROW + 4);
  if (rows.length === 0) return { count: Math.max(1, count), result: 'nothing' };
  const lists = asLists(rows, setting);
  if (lists) return { count, result: lists === 'lines' ? lists : tryReading(setting, lists) };
  const tries: Block[] = [];
  for (const run of rows.length > WIDEST_ROW + 3 ? [] : possibleSquares(lines)) {
    tries.unshift(readSquare(run, setting));
    if (isReading(tries[0].result)) return tries[0];
  }
  const isFragment = rows.length < rows[0].cells.length / 2;
  const fault = tries.at(isFragment ? -1 : 0) ?? { count, result: 'lines' };
  return areFaultyLists(rows) ? { count, result: 'lines' } : (readStacked(paragraph, rows, setting) ?? fault);
}

/** The size, or the puzzle's number, may stand alone on a first line. */
export function readBlock(lines: readonly Line[], setting: Setting): Block {
  const { text } = lines[0];
  const whole = readShape(lines, setting);
  if (isReading(whole.result) || !LONE_NUMBER.test(text)) return whole;
  const next = lines.findIndex(({ kind }, at) => at > 0 && kind !== 'blank');
  const below = lines[next];
  // Further in than the rows, or above a ruler, it is a clue.
  const isClue = below && (below.kind === 'ruler' || text.search(/\S/) > below.text.search(/\S/));
  if (!below || isClue) return whole;
  const wantsGrid = setting.wantsGrid || below.cells.length === Number(text) + 2;
  const { count, result } = readShape(lines.slice(next), { ...setting, wantsGrid });
  // `4 4` may rather start a faulty puzzlekit text.
  if (result instanceof Error && /\d \d/.test(text)) return whole;
  if (typeof result !== 'string') return { count: next + count, result };
  return below.cells.length === 4 * Number(text) ? { count: next, result: 'nothing' } : whole;
}

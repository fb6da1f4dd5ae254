// Rows that no format claims by a label or a first line. Only their shape tells whether they are lists or a square.
//
// A blank line usually ends a puzzle, but people also put them between the bands of a Sudoku. So the longest
// run of paragraphs that could still be square is tried first, then shorter ones.
import { PuzzleError } from '../../data/errors.ts';
import type { Block } from '../format.ts';
import { WIDEST_ROW } from '../limits.ts';
import { atLine, type Context, type Reading, type Setting, tryReading } from '../reading.ts';
import { commonest, isRow, isWalled, type Line } from '../text/line.ts';
import { barredTable } from './barred.ts';
import { asLists, mayBeWhole, SHORTEST_LIKELY_LIST } from './lists.ts';
import { looseTable } from './loose.ts';
import { readTable } from './table.ts';

function readBySpacing(lines: readonly Line[], context: Context): Reading {
  const rows = lines.filter(isRow);
  const enough = Math.max(1, Math.min(rows.length - 2, rows.length / 2));
  const has = (spacing: string): boolean => rows.filter((row) => row.spacing === spacing).length >= enough;
  const isSheet = !has('barred') && has('delimited');
  const table = has('barred') ? barredTable(lines, context) : looseTable(lines, isSheet, context);
  const reading = readTable(rows.some((row) => row.hasArrows) ? { ...table, framed: true } : table, context);
  return isSheet && reading.format === 'text' ? { ...reading, format: 'csv' } : reading;
}

/** An error about one cell gets the line that holds it. */
function readSquare(typed: readonly Line[], setting: Setting, stackedHeight?: number): Reading | PuzzleError {
  const hasHashes = typed.some(({ cells }) => cells.includes('#'));
  const lines = hasHashes ? typed.map((line) => line.unabridged ?? line) : typed;
  const result = tryReading(setting, (context) => {
    if (stackedHeight) context.warn('stacked-puzzles', { height: stackedHeight });
    return readBySpacing(lines, context);
  });
  if (!(result instanceof PuzzleError)) return result;
  const { cell } = result.facts as { cell: string };
  const holder = lines.find((line) => isRow(line) && line.cells.includes(cell));
  return holder ? atLine(holder.number, result) : result;
}

/** The size, or the puzzle's number, may stand alone on a first line. */
function readNumberedSquare(lines: readonly Line[], setting: Setting): Reading | PuzzleError {
  const whole = readSquare(lines, setting);
  const rest = lines.slice(1);
  const isNumber = /^[a-z]?(\d{1,4})(?: \1)?[\s,;]*$/i.test(lines[0].text);
  const isNumbering =
    isNumber && rest.find(({ kind }) => kind !== 'blank')?.kind !== 'ruler' && rest.some(isRow);
  return whole instanceof PuzzleError && isNumbering ? readSquare(rest, setting) : whole;
}

/** Where paragraphs end, for as long as there are not too many rows for a square. */
function possibleEnds(lines: readonly Line[]): number[] {
  const ends: number[] = [];
  let rows = 0;
  let width = 0;
  for (let at = 0; at <= lines.length && lines[at]?.kind !== 'label'; at++) {
    if (at === lines.length || lines[at].kind === 'blank') ends.push(at);
    else if (isRow(lines[at])) {
      width = Math.max(width, lines[at].cells.length);
      if (++rows > width + 3 && ends.length > 0) break;
    }
  }
  return ends;
}

/** The first of several squares that follow each other with no blank line between them. */
function readStacked(lines: readonly Line[], rows: readonly Line[], setting: Setting): Block | undefined {
  const sample = rows.slice(1, 4);
  if (sample.length < 3) return undefined;
  const height = commonest(sample.map(({ cells }) => cells.length)) - (sample.every(isWalled) ? 2 : 0);
  const counted = lines.slice(lines.indexOf(rows[0])).filter((line) => isRow(line) || line.kind === 'spacer');
  if (height < 4 || counted.length < 2 * height - 2 || !counted.slice(height).some(isRow)) return undefined;
  const count = lines.indexOf(counted[height - 1]) + 1;
  const isSure = lines[count]?.kind === 'spacer';
  return { count, result: readSquare(lines.slice(0, count), setting, isSure ? undefined : height) };
}

/** Rows that make no square are bad records of their own, if they look more like lists than like its rows. */
function areFaultyLists(rows: readonly Line[]): boolean {
  const areLong = rows.every(({ cells }) => cells.length >= SHORTEST_LIKELY_LIST);
  if (rows.some(({ spacing }) => spacing === 'barred')) return false;
  if (areLong && rows.some((row) => row.bracketed)) return true;
  if (rows.length <= 3 && (areLong || rows.every(mayBeWhole))) return true;
  const tooWide = Math.max(SHORTEST_LIKELY_LIST, rows.length + 3);
  return rows.some((row) => row.cells.length >= tooWide && !row.cells.includes('') && mayBeWhole(row));
}

/** `paragraph` is the lines up to the first blank one. */
export function readRows(lines: readonly Line[], paragraph: readonly Line[], setting: Setting): Block {
  const { length } = paragraph;
  // More rows than any square has tell nothing more.
  const rows = paragraph.filter(isRow).slice(0, WIDEST_ROW + 4);
  if (rows.length === 0) return { count: length, result: 'nothing' };
  const lists = asLists(rows, setting);
  if (lists) return { count: length, result: lists === 'lines' ? lists : tryReading(setting, lists) };
  const stacked = (): Block | undefined => readStacked(paragraph, rows, setting);
  const early = rows.length > WIDEST_ROW + 3 && !areFaultyLists(rows) && stacked();
  if (early) return early;
  const failures: Block[] = [];
  for (const count of possibleEnds(lines).reverse()) {
    const part = lines.slice(0, count);
    if (part.filter(isRow).length < 2 && !part.some(({ kind }) => kind === 'ruler' || kind === 'spacer'))
      continue;
    const result = readNumberedSquare(part, setting);
    if (!(result instanceof PuzzleError)) return { count, result };
    failures.push({ count, result });
  }
  if (failures.length === 0 || areFaultyLists(rows)) return { count: length, result: 'lines' };
  const isFragment = rows.length < rows[0].cells.length / 2;
  return stacked() ?? failures[isFragment ? 0 : failures.length - 1];
}

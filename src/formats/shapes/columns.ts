// Where words stand on the screen, for frames in which a blank is only a gap.
import { displayWidth } from '../../data/characters.ts';
import { isBlank, isMarkedBlank } from '../text/cells.ts';
import { cornersOf, endsOf, hasBlankCorners, splitFrame } from '../text/frame.ts';
import type { Line } from '../text/line.ts';

export type Placed = { text: string; start: number; end: number };

export function placeMatches(line: string, pattern: RegExp): Placed[] {
  const toTabStop = (_: string, text: string): string => text + ' '.repeat(8 - (text.length % 8));
  const expanded = line.slice(0, 2000).replace(/(?<![^\t])([^\t]*)\t/g, toTabStop);
  return Array.from(expanded.matchAll(pattern), ({ 0: text, index }) => {
    const start = displayWidth(expanded.slice(0, index));
    return { text, start, end: start + displayWidth(text) };
  });
}

/** Each word in the column that it overlaps. Undefined if one has no column, or shares it. */
export function fitToColumns(words: readonly Placed[], columns: readonly Placed[]): string[] | undefined {
  const places = words.map(({ start, end }) => columns.findIndex((it) => start < it.end && end > it.start));
  if (places.includes(-1) || new Set(places).size < places.length) return undefined;
  return columns.map((_, at) => words[places.indexOf(at)]?.text ?? '');
}

/** If one is lacking, a side without any clues is next to where the top or bottom clues reach the edge. */
function columnsOf(words: readonly Placed[][]): Placed[] {
  const columns: Placed[] = [];
  for (const word of words.flat().sort((a, b) => a.start - b.start)) {
    const last = columns.at(-1);
    if (last && word.start < last.end) last.end = Math.max(last.end, word.end);
    else columns.push({ ...word });
  }
  const ends = columns.length === words.length - 1 ? endsOf(words).flat() : [];
  const unused = { text: '', start: -1, end: -1 };
  if (ends.some(({ start }) => start < columns[0].end)) return [unused, ...columns];
  return ends.some(({ end }) => end > columns[columns.length - 1].start) ? [...columns, unused] : columns;
}

/** A frame in which missing clues, and perhaps empty cells, are only gaps. Its columns must leave no doubt. */
export function alignedRows(lines: readonly Line[]): string[][] | undefined {
  const isPacked = lines.slice(1, -1).every(({ spacing }) => spacing === 'packed');
  const words = lines.map(({ text }) => placeMatches(text, isPacked ? /\S/g : /\S+/g));
  const columns = columnsOf(words);
  const steps = columns.slice(2, -1).map((column, at) => column.end - columns[at + 1].end);
  if (columns.length !== lines.length || Math.max(...steps) >= 2 * Math.min(...steps)) return undefined;
  const rows = words.map((row) => fitToColumns(row, columns));
  if (!rows.every((row) => row !== undefined) || !hasBlankCorners(rows)) return undefined;
  if (rows.slice(1, -1).flatMap(endsOf).some(isMarkedBlank)) return undefined;
  const { cells } = splitFrame(rows);
  // In `3 . . . 2` among full rows, the 2 is more likely a clue that slipped left than a given.
  const open = rows.slice(1, -1).filter((row) => row.at(-1) === '');
  const hasSlipped = open.length === 1 && !isBlank(open[0][rows.length - 2]);
  const hasLost = cells.includes('') || hasSlipped || cornersOf(rows).some((mark) => cells.includes(mark));
  return cells.some(isMarkedBlank) && hasLost ? undefined : rows;
}

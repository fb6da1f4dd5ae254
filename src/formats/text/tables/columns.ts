// Where words stand on the screen, for layouts in which a blank is only a gap.
import { displayWidth } from '../../input/characters.ts';

export interface Placed {
  text: string;
  start: number;
  end: number;
}

const TAB_STOP = 8;

export function placeMatches(line: string, pattern: RegExp): Placed[] {
  let expanded = '';
  for (const part of line.split(/(\t)/)) {
    expanded += part === '\t' ? ' '.repeat(TAB_STOP - (expanded.length % TAB_STOP)) : part;
  }
  let passed = 0;
  let end = 0;
  return Array.from(expanded.matchAll(pattern), ({ 0: text, index }) => {
    const start = end + displayWidth(expanded.slice(passed, index));
    end = start + displayWidth(text);
    passed = index + text.length;
    return { text, start, end };
  });
}

/** Each word in the column that it overlaps. Undefined if one has no column, or shares it. */
export function fitToColumns(words: readonly Placed[], columns: readonly Placed[]): string[] | undefined {
  const cells = columns.map(() => '');
  for (const { text, start, end } of words) {
    const at = columns.findIndex((column) => start < column.end && end > column.start);
    if (at < 0 || cells[at] !== '') return undefined;
    cells[at] = text;
  }
  return cells;
}

// How places and values are named in text for people, who count from 1.
import type { Cell, Side } from '../../data/puzzle.ts';
import { printable } from '../../data/symbols.ts';

export function cellName({ row, col }: Cell): string {
  return `r${row + 1}c${col + 1}`;
}

/** "left of row 3", "above column 1". */
export function cluePlace(side: Side, index: number): string {
  const place = { top: 'above column', bottom: 'below column', left: 'left of row', right: 'right of row' };
  return `${place[side]} ${index + 1}`;
}

export type Conjunction = 'and' | 'or';

/** "a", "a and b", "a, b and c". */
export function listInWords(items: readonly string[], conjunction: Conjunction = 'and'): string {
  if (items.length < 2) return items.join('');
  return `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

/** "1 clue", "27 clues". */
export function counted(count: number, singular: string, plural: string = `${singular}s`): string {
  return `${count} ${count === 1 ? singular : plural}`;
}

/** For phrases that start with a word; a cell's name or a symbol must keep its case. */
export function capitalized(phrase: string): string {
  return phrase.charAt(0).toUpperCase() + phrase.slice(1);
}

/** Any value that a user supplied, short and safe enough for an error message. */
export function quoted(value: unknown): string {
  if (Array.isArray(value)) return 'a list';
  if (typeof value === 'object' && value !== null) return 'an object';
  const text = String(value);
  const short = printable(text.length > 40 ? `${text.slice(0, 40)}…` : text);
  return typeof value === 'string' ? `"${short}"` : short;
}

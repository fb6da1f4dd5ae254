import { printable } from '../../data/symbols.ts';

/** Any value that a user supplied, short and safe enough for an error message. Lists and objects are nominative. */
export function quoted(value: unknown): string {
  if (Array.isArray(value)) return 'eine Liste';
  if (typeof value === 'object' && value !== null) return 'ein Objekt';
  const text = String(value);
  const short = printable(text.length > 40 ? `${text.slice(0, 40)}…` : text);
  return typeof value === 'string' ? `„${short}“` : short;
}

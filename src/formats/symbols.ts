import { PuzzleError } from '../data/errors.ts';
import { quoted } from '../language/en/names.ts';
import { graphemes } from './input/characters.ts';

const RANGES = /^(?:\d-\d|[A-Z]-[A-Z]|[a-z]-[a-z])+$/;

function expandRange(range: string): string[] {
  const first = range.charCodeAt(0);
  return Array.from({ length: range.charCodeAt(2) - first + 1 }, (_, at) => String.fromCharCode(first + at));
}

/** Symbols as people list them: `ABCD`, `🍎🍐🍊🍋`, `do re mi`, `do,re,mi` or `0-9A-F`. */
export function parseSymbols(symbols: string | readonly string[]): string[] {
  if (Array.isArray(symbols) && symbols.every((symbol) => typeof symbol === 'string')) return [...symbols];
  if (typeof symbols !== 'string') {
    throw new PuzzleError(`symbols is ${quoted(symbols)}, but must be text or a list of strings`);
  }
  const text = symbols.trim();
  if (RANGES.test(text)) return (text.match(/.../g) ?? []).flatMap(expandRange);
  const listed = text.split(',').map((item) => item.trim());
  if (listed.length > 2 && listed.every((item) => /^\S+$/.test(item))) return listed;
  return /\s/.test(text) ? text.split(/\s+/) : graphemes(text);
}

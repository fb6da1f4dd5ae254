import { graphemes } from '../data/characters.ts';
import { readingError } from '../language/en/errors/reading.ts';

const RANGE = /(\d\d?) ?[-–] ?(\d\d?(?![-–])|\d)|([A-Z] ?[-–] ?[A-Z]|[a-z] ?[-–] ?[a-z])/g;

function expandRange([, from, to, letters]: string[]): string[] {
  const [first, last] = letters
    ? [letters.charCodeAt(0), letters.charCodeAt(letters.length - 1)]
    : [+from, +to];
  const spell = letters ? String.fromCharCode : String;
  return Array.from({ length: last - first + 1 }, (_, at) => spell(first + at));
}

/** Symbols as people list them: `ABCD`, `🍎🍐🍊🍋`, `do re mi`, `do,re,mi`, `1-16` or `0-9A-F`. */
export function parseSymbols(symbols: string | readonly string[]): string[] {
  if (Array.isArray(symbols) && symbols.every((symbol) => typeof symbol === 'string')) return [...symbols];
  if (typeof symbols !== 'string') throw readingError('symbols-not-text', { value: symbols });
  const text = symbols.trim();
  if (/^\w/.test(text) && /^[\s,]*$/.test(text.replace(RANGE, ''))) {
    return [...text.matchAll(RANGE)].flatMap(expandRange);
  }
  // A comma may be a symbol itself, as in `a,` or `a b ,`.
  const listed = text
    .replace(/(?<=\S),$/, '')
    .split(',')
    .map((item) => item.trim());
  const isListed = listed.length > 2 || (listed.length === 2 && /\S, /.test(text));
  if (isListed && listed.every((item) => /^\S+$/.test(item))) return listed;
  return /\s/.test(text) ? text.split(/\s+/) : graphemes(text);
}

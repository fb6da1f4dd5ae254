// JSON, and what people write when they mean it: bare keys, single quotes, comments, trailing commas.
import type { Puzzle } from '../../data/puzzle.ts';
import { readingError } from '../../language/en/errors/reading.ts';
import { sideNamed } from '../../model/key-names.ts';
import { PUZZLE_KEYS } from '../../model/keys.ts';
import { plainText } from './characters.ts';

const STRING = String.raw`"(?:[^"\\\n]|\\.)*"?`;
const PYTHON_WORDS: Record<string, string> = {
  True: 'true',
  False: 'false',
  None: 'null',
  '(': '[',
  ')': ']',
};

function asStrictJson(text: string): string {
  const loose = new RegExp(String.raw`${STRING}|'[^'\n]*'|(?://|#).*|/\*[^]*?(?:\*/|$)|\w+(\s*:)?|[()]`, 'g');
  return text
    .split('\n')
    .map(plainText)
    .join('\n')
    .replace(loose, (found, colon?: string) => {
      if (found[0] === '"') return found;
      if (found[0] === "'") return JSON.stringify(found.slice(1, -1));
      if (found[0] === '/' || found[0] === '#') return '';
      if (colon) return `"${found.slice(0, -colon.length)}":`;
      return Object.hasOwn(PYTHON_WORDS, found) ? PYTHON_WORDS[found] : found;
    })
    .replace(new RegExp(String.raw`(${STRING})|,(?=\s*[\]}])`, 'g'), '$1');
}

export function countOf(text: string, part: string): number {
  let count = 0;
  for (let at = text.indexOf(part); at >= 0; at = text.indexOf(part, at + 1)) count++;
  return count;
}

/** `JSON.parse` keeps the last of two equal keys, which would silently lose a side typed under the wrong name. */
function refuseRepeatedKeys(json: string, value: unknown): void {
  if (!isObject(value) || countOf(json, ':') === Object.keys(value).length) return;
  const seen = new Set<string>();
  let depth = 0;
  for (const [found, key, colon] of json.matchAll(new RegExp(String.raw`(${STRING})(\s*:)?|[{}]`, 'g'))) {
    if (!key) depth += found === '{' ? 1 : -1;
    if (!colon || depth !== 1) continue;
    const name = key.slice(1, -1);
    if (seen.has(name) && (PUZZLE_KEYS.includes(name as keyof Puzzle) || sideNamed(name))) {
      throw readingError('json-key-twice', { key: name });
    }
    seen.add(name);
  }
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function parseJson(text: string): unknown {
  let json = text;
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch (error) {
    try {
      json = asStrictJson(text);
      value = JSON.parse(json);
    } catch {
      const detail = (error as Error).message.replace(/\s+/g, ' ').replace(' is not valid JSON', '');
      throw readingError('json-syntax', { detail });
    }
  }
  refuseRepeatedKeys(json, value);
  return value;
}

/** What tells a bad record from the others: from its value or, if it does not parse, from its text. */
export function identityOf(source: unknown): { id?: unknown; split?: unknown } {
  if (typeof source === 'string') {
    const [, text, number] = /^[^{]*\{[^{]*?"id"\s*:\s*(?:"([^"\\]*)"|(\d+)\s*[,}])/.exec(source) ?? [];
    return text === undefined && number === undefined ? {} : { id: text ?? Number(number) };
  }
  if (!isObject(source)) return {};
  return { ...('id' in source && { id: source.id }), ...('split' in source && { split: source.split }) };
}

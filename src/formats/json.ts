// JSON, and what people write when they mean it: bare keys, single quotes, comments, trailing commas.
import { PuzzleError } from '../data/errors.ts';
import type { Puzzle } from '../data/puzzle.ts';
import { printable } from '../data/symbols.ts';
import { quoted } from '../language/en/names.ts';
import { PUZZLE_KEYS } from '../model/keys.ts';
import { plainText } from './input/characters.ts';
import type { ErrorRecord } from './records.ts';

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
    if (seen.has(name) && PUZZLE_KEYS.includes(name as keyof Puzzle)) {
      throw new PuzzleError(`the key ${quoted(name)} appears twice`);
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
      throw new PuzzleError(
        `this is not valid JSON: ${printable((error as Error).message.replace(/\s+/g, ' ').replace(' is not valid JSON', ''))}`,
      );
    }
  }
  refuseRepeatedKeys(json, value);
  return value;
}

/** Many languages write `null` for a field that is not set. */
export function withoutNullFields(value: unknown): unknown {
  if (isObject(value)) for (const key of PUZZLE_KEYS) if (value[key] === null) delete value[key];
  return value;
}

/** What tells a bad record from the others: from its value or, if it does not parse, from its text. */
export function identityOf(source: unknown): Pick<ErrorRecord, 'id' | 'split'> {
  if (typeof source === 'string') {
    const [, text, number] = /^[^{]*\{[^{]*?"id"\s*:\s*(?:"([^"\\]*)"|(\d+)\s*[,}])/.exec(source) ?? [];
    return text === undefined && number === undefined ? {} : { id: text ?? Number(number) };
  }
  if (!isObject(source)) return {};
  return { ...('id' in source && { id: source.id }), ...('split' in source && { split: source.split }) };
}

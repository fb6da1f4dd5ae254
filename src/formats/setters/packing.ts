// How the setters' sites pack a puzzle into an address. A short address can unpack to a huge text, so both ways
// have a bound.
import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate/browser';
import LZString from 'lz-string';
import { linkError } from '../../language/en/errors/links.ts';
import { isObject } from '../input/json.ts';
import { MAX_RECORD_LENGTH } from '../limits.ts';

/** Node and browsers both have them, but the core is compiled without the types of either. */
declare function atob(base64: string): string;
declare function btoa(bytes: string): string;

/** Deflate expands 1,032 times at most, so one piece cannot overshoot the bound by much. */
const BYTES_AT_ONCE = 512;
/**
 * lz-string cannot be stopped half-way, and its output may grow with the square of its input. This much unpacks
 * to some 40 million characters at worst; a 16×16 killer takes 4,000.
 */
const LONGEST_LZ_STRING = 20_000;

export function deflated(text: string): string {
  return btoa(strFromU8(deflateSync(strToU8(text), { level: 9 }), true));
}

export function inflated(base64: string): string {
  const pieces: string[] = [];
  let length = 0;
  const inflater = new Inflate((bytes) => {
    length += bytes.length;
    pieces.push(strFromU8(bytes, true));
  });
  try {
    const bytes = strToU8(atob(base64), true);
    for (let at = 0; at < bytes.length && length <= MAX_RECORD_LENGTH; at += BYTES_AT_ONCE)
      inflater.push(bytes.subarray(at, at + BYTES_AT_ONCE), at + BYTES_AT_ONCE >= bytes.length);
  } catch {
    throw linkError('link-damaged');
  }
  if (length > MAX_RECORD_LENGTH) throw linkError('link-too-large');
  return strFromU8(strToU8(pieces.join(''), true));
}

export function lzPacked(text: string): string {
  const packed = LZString.compressToBase64(text);
  if (packed.length > LONGEST_LZ_STRING) throw linkError('link-too-large');
  return packed;
}

export function lzUnpacked(base64: string): string {
  if (base64.length > LONGEST_LZ_STRING) throw linkError('link-too-large');
  const text = orDamaged(() => LZString.decompressFromBase64(base64)) ?? '';
  if (text.length > MAX_RECORD_LENGTH) throw linkError('link-too-large');
  return text;
}

function orDamaged<T>(unpack: () => T): T {
  try {
    return unpack();
  } catch {
    throw linkError('link-damaged');
  }
}

/** An object with its own `toString` would throw wherever it is taken as a number or a text. */
export function jsonIn(text: string): unknown {
  return orDamaged(() => JSON.parse(text, (key, value) => (key === 'toString' ? undefined : value)));
}

export function asList(value: unknown): unknown[] {
  if (Array.isArray(value)) return value;
  throw linkError('link-damaged');
}

export function asFields(value: unknown): Record<string, unknown> {
  if (isObject(value)) return value;
  throw linkError('link-damaged');
}

/** A text or a number without the spaces around it. Anything else is no text. */
export function asText(value: unknown): string {
  return typeof value === 'string' || typeof value === 'number' ? String(value).trim() : '';
}

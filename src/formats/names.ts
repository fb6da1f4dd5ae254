import { readingError } from '../language/en/errors/reading.ts';
import descriptions from '../language/en/format-names.ts';
import { FORMATS } from './list.ts';

export type ReadableFormat = (typeof FORMATS)[number]['name'];
/** DIMACS is only written, by the clause encoder. */
export type FormatName = ReadableFormat | 'dimacs';

export const READABLE_FORMATS: readonly ReadableFormat[] = FORMATS.map(({ name }) => name);
export const FORMAT_NAMES: readonly FormatName[] = [...READABLE_FORMATS, 'dimacs'];

/** A few words for a menu or a help page. */
export const FORMAT_DESCRIPTIONS: Record<FormatName, string> = descriptions;

const ALIASES: Record<string, FormatName> = {
  jsonl: 'json',
  codewars: 'clockwise',
  'puzz.link': 'puzzlink',
  'penpa+': 'penpa',
  'f-puzzles': 'fpuzzles',
  frame: 'text',
  cnf: 'dimacs',
};

/** The format that a user means, in any letter case. */
export function formatNamed(name: string): FormatName {
  const key = String(name).toLowerCase();
  if (Object.hasOwn(FORMAT_DESCRIPTIONS, key)) return key as FormatName;
  if (Object.hasOwn(ALIASES, key)) return ALIASES[key];
  throw readingError('unknown-format', { name, known: FORMAT_NAMES });
}

// Text as it was meant, whatever it was typed in.
import { NOT_PLAIN_ASCII } from '../../data/characters.ts';

const FULL_WIDTH_OFFSET = 0xfee0;

/** Replaces what word processors and input methods put in place of ASCII, and drops what is invisible. */
export function plainText(text: string): string {
  if (!NOT_PLAIN_ASCII.test(text)) return text;
  return text
    .replace(/\p{Cc}\[[\d;]*m/gu, '')
    .replace(/[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g, '')
    .replace(/[^\S\t]/g, ' ')
    .replace(/[\uff01-\uff5e]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET))
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/[“”„«»]/g, '"')
    .replace(/[‘’]/g, "'")
    .replaceAll('、', ',')
    .replaceAll('…', '...')
    .replaceAll('\x1a', '')
    .normalize();
}

const isDigit = (mark: string): boolean => mark >= '0' && mark <= '9';

/** Without the quotes around it or the separators that a spreadsheet pads it with. */
export function unwrapped(text: string): string {
  // The pattern below is tried at every character, which shows in a large file of lists.
  if (isDigit(text[0]) && isDigit(text[text.length - 1])) return text;
  return text.replace(/^[\s,;"'`]+|(?<![\s,;"'`])[\s,;"'`]+$/g, '');
}

// Text as people see it, not as it is encoded.

const NOT_PLAIN_ASCII = /[^\t -~]/;
const WIDE =
  /\p{Emoji_Presentation}|\ufe0f|[\u1100-\u115f\u2e80-\u303e\u3041-\ua4cf\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe6f\uff01-\uff60\uffe0-\uffe6\u{20000}-\u{3fffd}]/u;
const FULL_WIDTH_OFFSET = 0xfee0;

/** Segmenting is slow on long text, so it is given this much at a time. */
const SEGMENT_WINDOW = 256;
let segmenter: Intl.Segmenter | undefined;

/** An accented letter or a family emoji is one character, however many code points it has. */
export function graphemes(text: string): string[] {
  if (!NOT_PLAIN_ASCII.test(text)) return text.split('');
  segmenter ??= new Intl.Segmenter('en', { granularity: 'grapheme' });
  const found: string[] = [];
  for (let at = 0; at < text.length; ) {
    const part = Array.from(segmenter.segment(text.slice(at, at + SEGMENT_WINDOW)), ({ segment }) => segment);
    // The window may have cut the last character, and half a surrogate pair counts as one more.
    if (at + SEGMENT_WINDOW < text.length && part.length > 2) part.length -= 2;
    for (const grapheme of part) at += grapheme.length;
    found.push(...part);
  }
  return found;
}

/** The columns that text takes in a terminal. */
export function displayWidth(text: string): number {
  if (!NOT_PLAIN_ASCII.test(text)) return text.length;
  return graphemes(text).reduce((width, grapheme) => width + (WIDE.test(grapheme) ? 2 : 1), 0);
}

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

// Text as people see it, not as it is encoded.

export const NOT_PLAIN_ASCII = /[^\t -~]/;
const WIDE =
  /\p{Emoji_Presentation}|\ufe0f|[\u1100-\u115f\u2e80-\u303e\u3041-\ua4cf\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe6f\uff01-\uff60\uffe0-\uffe6\u{20000}-\u{3fffd}]/u;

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

// Breaks text into lines for a terminal: at spaces, and between the characters of Japanese.
import { displayWidth } from '../../data/characters.ts';

/** However deep a proof is nested, its text keeps this many columns. */
const MIN_TEXT_WIDTH = 30;

const JAPANESE = String.raw`[\u3000-\u30ff\u4e00-\u9fff\uff01-\uff60]`;
const NEVER_FIRST = '[ 、。，．・：；？！）」』】ー々ぁぃぅぇぉっゃゅょァィゥェォッャュョ,.:;?!)]';
/** A number stays with its counter, as in "3行目". */
const NEVER_LAST = String.raw`[ （「『【(\d]`;
const BREAK = new RegExp(`(?= )|(?<!${NEVER_LAST})(?!${NEVER_FIRST})(?:(?<=${JAPANESE})|(?=${JAPANESE}))`);

function wrap(paragraph: string, width: number): string[] {
  const hanging = paragraph.startsWith('- ') ? '  ' : '';
  const [first = '', ...pieces] = paragraph.split(BREAK);
  const lines = [first];
  let used = displayWidth(first);
  for (const piece of pieces) {
    used += displayWidth(piece);
    if (used <= Math.max(width, MIN_TEXT_WIDTH)) lines[lines.length - 1] += piece;
    else {
      lines.push(hanging + piece.trimStart());
      used = displayWidth(lines[lines.length - 1]);
    }
  }
  return lines;
}

export function wrapText(text: string, width: number): string[] {
  return text.split('\n').flatMap((paragraph) => wrap(paragraph, width));
}

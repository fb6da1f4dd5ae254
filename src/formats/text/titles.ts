// `R2024` or `Nord 2024` may be a side with its clues, or a title. It is a side if the line before or after it names
// one in such a way too, so it waits for the next line.
import { sideNamed } from '../../model/key-names.ts';
import type { Passage } from '../format.ts';
import { FOREIGN_SIDE, foreignSideNamed, GIVENS_LABEL } from '../input/side-names.ts';
import type { NumberedLine } from '../reading.ts';

/** With an initial, a longer one has too many cells for a name. */
const SHORT_SIDE = String.raw`[udlrtbnsew]\d[\d._-]{2,3}|${FOREIGN_SIDE} \d{3,9}`;
const SIDE_OR_TITLE = new RegExp(String.raw`^[\s>,;"'“]{0,40}(?:${SHORT_SIDE})[\s,;"'”]*$`, 'i');
const BEFORE_CLUES = /^[\s>,;"'“]*([\p{L}' ]{1,20}?)[ :=[]*[\d._-](?:[ ,;]*[\d._-]){2}/u;

/** By an initial or a foreign word. An English word is a label in any case, and so says nothing of its neighbours. */
function sideOf(line: string): string | undefined {
  const name = BEFORE_CLUES.exec(line.slice(0, 100))?.[1] ?? '';
  return foreignSideNamed(name) ?? (name.length === 1 ? sideNamed(name) : undefined);
}

/** `above` is the last line that was not empty. The passage runs over the empty lines below. */
export function doubtAt(line: string, above: string): Passage<'title' | 'side'> | undefined {
  if (!SIDE_OR_TITLE.test(line) || sideOf(above)) return undefined;
  let isSide = false;
  function takes({ text }: NumberedLine): boolean {
    isSide = sideOf(text) ? sideOf(text) !== sideOf(line) : GIVENS_LABEL.test(text);
    return text === '';
  }
  return { takes, read: () => (isSide ? 'side' : 'title') };
}

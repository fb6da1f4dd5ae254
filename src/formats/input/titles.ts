// `R2024` or `Nord 2024` may be a side with its clues, or a title. It is a side if the line before or after it names
// one in such a way too, so it waits for the next line.
import { sideNamed } from '../../model/key-names.ts';
import type { Piece } from './lines.ts';
import { FOREIGN_SIDE, foreignSideNamed, GIVENS_LABEL } from './side-names.ts';

/** With an initial, a longer one has too many cells for a name. */
const SHORT_SIDE = String.raw`[udlrtbnsew]\d[\d._-]{2,3}|${FOREIGN_SIDE} \d{3,9}`;
const SIDE_OR_TITLE = new RegExp(String.raw`^[\s>,;"'“]{0,40}(?:${SHORT_SIDE})[\s,;"'”]*$`, 'i');
const BEFORE_CLUES = /^[\s>,;"'“]*([\p{L}' ]{1,20}?)[ :=[]*[\d._-](?:[ ,;]*[\d._-]){2}/u;

/** By an initial or a foreign word. An English word is a label in any case, and so says nothing of its neighbours. */
function sideOf(line: string): string | undefined {
  const name = BEFORE_CLUES.exec(line.slice(0, 100))?.[1] ?? '';
  return foreignSideNamed(name) ?? (name.length === 1 ? sideNamed(name) : undefined);
}

/** Hands on the pieces in order. Of the empty lines below one that waits, the first stands for all. */
export class TitleSpotter {
  private readonly held: Piece[] = [];
  /** The last line that was not empty, unless it turned out to be such a title. */
  private last = '';

  constructor(private readonly listener: (piece: Piece, isTitle: boolean) => void) {}

  push(piece: Piece): void {
    const { text } = piece;
    if (text !== '') this.release(text);
    if (this.held.length > 0) this.held[1] ??= piece;
    else if (SIDE_OR_TITLE.test(text) && !sideOf(this.last)) this.held.push(piece);
    else this.listener(piece, false);
    if (text !== '') this.last = text;
  }

  /** `next` is the line that follows, if any does. */
  release(next: string = ''): void {
    if (this.held.length === 0) return;
    const side = sideOf(next);
    const isTitle = side ? side === sideOf(this.last) : !GIVENS_LABEL.test(next);
    if (isTitle) this.last = '';
    for (const piece of this.held.splice(0)) this.listener(piece, isTitle && piece.text !== '');
  }
}

// Hebrew and Arabic run from right to left, and the numbers and Latin words inside them the other way.
import bidiModule, { type Bidi } from 'bidi-js';

/** A character as people see one, with its place in the line as printed. */
export interface Placed {
  text: string;
  rightToLeft: boolean;
  /** From the left. */
  position: number;
}

export const LEFT_TO_RIGHT_MARK = '\u200e';
export const RIGHT_TO_LEFT_MARK = '\u200f';

let algorithm: Bidi | undefined;

function bidi(): Bidi {
  // The package is a bare CommonJS function, but its types describe a default export.
  algorithm ??= (bidiModule as unknown as () => Bidi)();
  return algorithm;
}

export function hasRightToLeft(text: string): boolean {
  return /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc]/.test(text);
}

/** A paragraph takes the direction of its first letter. */
export function readsRightToLeft(paragraph: string): boolean {
  return hasRightToLeft(paragraph.match(/[\p{L}\u200e\u200f]/u)?.[0] ?? '');
}

/** One UTF-16 unit that behaves as the character does, since the algorithm counts in such units. */
function standIn(character: string): string {
  if ((character.codePointAt(0) ?? 0) <= 0xffff) return character[0];
  return /^\p{L}/u.test(character) ? 'a' : '*';
}

/** The characters in the order given. Brackets that must face the other way are swapped. */
export function placeCharacters(characters: readonly string[]): Placed[] {
  const line = characters.map(standIn).join('');
  if (!hasRightToLeft(line))
    return characters.map((text, position) => ({ text, rightToLeft: false, position }));
  const embedding = bidi().getEmbeddingLevels(line);
  const order = bidi().getReorderedIndices(line, embedding);
  return characters.map((character, at) => {
    const rightToLeft = embedding.levels[at] % 2 === 1;
    const text = (rightToLeft && bidi().getMirroredCharacter(character)) || character;
    return { text, rightToLeft, position: order.indexOf(at) };
  });
}

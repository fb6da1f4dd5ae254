// Turns a line of text into runs that one font can shape in one go, in the order in which they are printed.
import type { Font } from 'fontkit';
import { CONTROL_CHARACTERS } from '../../data/symbols.ts';
import type { TextPlace } from '../../language/en/errors/print.ts';
import type { TextShape } from '../../render/drawing.ts';
import { printError } from '../errors.ts';
import { hasRightToLeft, type Placed, placeCharacters } from './direction.ts';
import { type FontFiles, JAPANESE_CHARACTER } from './font-files.ts';
import { type Face, openFace, openFont } from './fonts.ts';
import { EUROPEAN, type Script, scriptOf } from './scripts.ts';

export interface Run {
  font: Font;
  text: string;
  /** As a multiple of the font size. */
  width: number;
}

export interface TextStyle {
  size: number;
  bold?: boolean;
}

interface Piece extends Placed {
  font: Font;
  script: Script;
}

const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
/** The invisible characters that change how their neighbours join are kept for the shaper. */
const WITHOUT_EFFECT = /(?![\u200c\u200d])\p{Default_Ignorable_Code_Point}/gu;
/** Most lines are like this, and need no cutting or reordering. */
const PLAIN = /^[ -~\u00a0·×]+$/;
const MAX_REMEMBERED = 5000;

let segmenter: Intl.Segmenter | undefined;

/** Characters as people see them: a letter with its accents is one. */
export function charactersOf(text: string): string[] {
  if (/^[ -\u02ff]*$/.test(text)) return [...text];
  segmenter ??= new Intl.Segmenter('en');
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

function canPrint(font: Font, character: string, { shapingTags }: Script): boolean {
  const visible = [...character.replace(INVISIBLE, '')];
  if (!visible.every((part) => font.hasGlyphForCodePoint(part.codePointAt(0) ?? 0))) return false;
  if (shapingTags && font.getAvailableFeatures([...shapingTags], 'dflt').length === 0) return false;
  if (visible.length === 0 || /^\s/.test(character)) return true;
  const inked = font.layout(character).glyphs.filter((glyph) => glyph.path.commands.length > 0);
  // A flag or a family of emoji is one picture, and must not fall apart into several.
  return /^[\p{So}\p{Extended_Pictographic}]/u.test(character) ? inked.length === 1 : inked.length > 0;
}

/** The shaper reverses whatever is in a right-to-left script, which is wrong for its digits. */
function continuesRun(run: Piece, next: Piece): boolean {
  if (run.font !== next.font || run.script !== next.script || run.rightToLeft !== next.rightToLeft)
    return false;
  return next.rightToLeft ? next.script !== EUROPEAN : !hasRightToLeft(next.text);
}

/** Joiners and the stroke that stretches Arabic words belong to the word around them. */
function scriptWithin(character: string, previous: Piece | undefined): Script {
  return previous && /^[\u0640\u200c\u200d]/.test(character) ? previous.script : scriptOf(character);
}

/** The same few digits and words come up all the time. */
function remembered<T>(memory: Map<string, T>, key: string, find: () => T): T {
  if (!memory.has(key)) {
    if (memory.size >= MAX_REMEMBERED) memory.clear();
    memory.set(key, find());
  }
  return memory.get(key) as T;
}

export class Typesetter {
  private readonly files: FontFiles;
  /** The first is the one that the pages are set in. */
  private readonly faces: Face[];
  private japanese?: Face;
  private readonly extra: Font[];
  private readonly chosenFonts = new Map<string, Font | undefined>();
  private readonly widths = new Map<string, number>();
  private readonly lines = new Map<string, readonly Run[]>();

  constructor(files: FontFiles) {
    this.files = files;
    this.faces = [openFace(files)];
    this.extra = (files.extra ?? []).map((file, at) => openFont(file, at));
  }

  /** One that sets in the books' typeface, unless a word of `text` would then be in two typefaces. */
  forBook(text: string): Typesetter {
    if (!this.files.book) return this;
    const face = openFace(this.files.book);
    const letters = [...new Set(charactersOf(text))].filter((one) => /^[\p{Lu}\p{Ll}]/u.test(one));
    if (!letters.every((letter) => canPrint(face.regular, letter, EUROPEAN))) return this;
    const type = new Typesetter(this.files);
    type.faces.unshift(face);
    return type;
  }

  /** Refuses, naming the character and `place`, text that would not come out as it was written. */
  assertPrintable(text: string, place: TextPlace): void {
    for (const character of new Set(charactersOf(text))) this.assertHas(character, place);
    if (text !== '' && text.replace(INVISIBLE, '').trim() === '')
      throw printError('print-blank-text', { place, text });
  }

  /** From left to right. */
  runs(text: string, bold: boolean = false): readonly Run[] {
    return remembered(this.lines, (bold ? 'b' : 'r') + text, () => this.findRuns(text, bold));
  }

  private findRuns(text: string, bold: boolean): Run[] {
    const main = this.faces[0][bold ? 'bold' : 'regular'];
    if (
      PLAIN.test(text) &&
      [...new Set(text)].every((letter) => this.fontFor(letter, EUROPEAN, bold) === main)
    ) {
      return [{ font: main, text, width: this.widthIn(main, text) }];
    }
    const characters = charactersOf(text);
    // Rare kanji have no bold. One light character would stand out, so the line's others are light too.
    const isRare = (one: string): boolean =>
      JAPANESE_CHARACTER.test(one) && this.fontFor(one, scriptOf(one), true) === this.japanese?.regular;
    const isJapaneseBold = bold && !characters.some(isRare);
    const pieces: Piece[] = [];
    for (const placed of placeCharacters(characters)) {
      const last = pieces.at(-1);
      const visible = placed.text.replace(WITHOUT_EFFECT, '');
      if (visible === '') continue;
      const script = scriptWithin(visible, last);
      const font = this.fontFor(visible, script, JAPANESE_CHARACTER.test(visible) ? isJapaneseBold : bold);
      if (!font) throw printError('print-no-glyph', { character: visible });
      const piece = { ...placed, text: visible, font, script };
      if (last && continuesRun(last, piece)) last.text += visible;
      else pieces.push(piece);
    }
    return pieces
      .sort((a, b) => a.position - b.position)
      .map(({ font, text }) => ({ font, text, width: this.widthIn(font, text) }));
  }

  width(text: string, { size, bold }: TextStyle): number {
    return size * this.runs(text, bold).reduce((total, run) => total + run.width, 0);
  }

  /** The runs of a shape, each with the place where it starts. */
  set({ text, bold, size, x, anchor = 'start' }: TextShape): (Run & { x: number })[] {
    const runs = this.runs(text, bold);
    const width = size * runs.reduce((total, run) => total + run.width, 0);
    let next = x - width * { start: 0, middle: 0.5, end: 1 }[anchor];
    return runs.map((run) => {
      const start = next;
      next += size * run.width;
      return { ...run, x: start };
    });
  }

  private assertHas(character: string, place: TextPlace): void {
    const facts = { place, character };
    if (character.search(CONTROL_CHARACTERS) >= 0) throw printError('print-control-character', facts);
    const script = scriptOf(character);
    if (!script.printable && /^[\p{L}\p{M}\p{N}]/u.test(character))
      throw printError('print-script', { ...facts, script: script.name });
    if (!this.fontFor(character.replace(WITHOUT_EFFECT, ''), script, false))
      throw printError(this.extra.length > 0 ? 'print-fonts-lack' : 'print-needs-font', facts);
  }

  private fontFor(character: string, script: Script, bold: boolean): Font | undefined {
    return remembered(this.chosenFonts, `${bold} ${script.name} ${character}`, () => {
      const weightsOf = (face: Face): Font[] => (bold ? [face.bold, face.regular] : [face.regular]);
      const main = this.faces.flatMap(weightsOf);
      const fonts = script === EUROPEAN ? [...main, ...this.extra] : [...this.extra, ...main];
      if (this.files.japanese && JAPANESE_CHARACTER.test(character)) {
        this.japanese ??= openFace(this.files.japanese);
        fonts.push(...weightsOf(this.japanese));
      }
      return fonts.find((font) => canPrint(font, character, script));
    });
  }

  /** Word by word, as the PDF library sets it. */
  private widthIn(font: Font, text: string): number {
    const measure = (word: string): number =>
      remembered(this.widths, `${font.postscriptName} ${word}`, () => font.layout(word).advanceWidth);
    return wordsOf(text).reduce((total, word) => total + measure(word), 0) / font.unitsPerEm;
  }
}

/** Each with the space after it. */
export function wordsOf(text: string): string[] {
  return text.split(/(?<= )/);
}

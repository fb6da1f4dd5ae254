// The fonts that a worksheet is given, and those that come with the package.

/** The contents of TrueType or OpenType files. */
export interface Typeface {
  regular: Uint8Array;
  bold: Uint8Array;
}

export interface FontFiles extends Typeface {
  /** For scripts and symbols that the other two lack. The first that has a character prints it. */
  extra?: readonly Uint8Array[];
  /** For kana and kanji that no other font has. */
  japanese?: Typeface;
  /** Books are set in it, if it has all of their European letters. */
  book?: Typeface;
}

/** The built-in Japanese font is large, and is fetched and opened only for text that this matches. */
export const JAPANESE_CHARACTER: RegExp = /[\u3000-\u9fff\uf900-\ufaff\uff00-\uffef\u{20000}-\u{2ffff}]/u;

// Which writing systems can be printed, and what a font needs for each. The rest are refused: letters that
// fail to join or to change places look like text, and are nonsense to those who can read it.

export interface Script {
  /** Unicode's, if it is known here. */
  name?: string;
  printable: boolean;
  /** OpenType tags. The font must have shaping rules under one of them. */
  shapingTags?: readonly string[];
}

/** Letters that the main font prints, and the digits, punctuation and symbols that all scripts share. */
export const EUROPEAN: Script = { name: 'Latin', printable: true };

const EUROPEAN_PATTERN = /^[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Common}\p{sc=Inherited}]/u;

const SIDE_BY_SIDE =
  'Armenian Georgian Hebrew Han Hiragana Katakana Bopomofo Hangul Ethiopic Cherokee Canadian_Aboriginal Tifinagh Braille';

/** In these the shaper, fontkit, agreed with HarfBuzz on every word that was compared. */
const SHAPED: Record<string, string[]> = {
  Arabic: ['arab'],
  Devanagari: ['dev2', 'deva'],
  Gujarati: ['gjr2', 'gujr'],
  Gurmukhi: ['gur2', 'guru'],
  Khmer: ['khmr'],
  Lao: ['lao '],
  Malayalam: ['mlm2', 'mlym'],
  Tamil: ['tml2', 'taml'],
  Telugu: ['tel2', 'telu'],
  Thai: ['thai'],
};

/** Only so that a refusal can name them. */
const REFUSED = 'Bengali Kannada Oriya Sinhala Myanmar Tibetan Mongolian Syriac Thaana Nko';

let known: [RegExp, Script][] | undefined;

function listScripts(): [RegExp, Script][] {
  const scripts: Script[] = [
    ...SIDE_BY_SIDE.split(' ').map((name) => ({ name, printable: true })),
    ...Object.entries(SHAPED).map(([name, shapingTags]) => ({ name, printable: true, shapingTags })),
    ...REFUSED.split(' ').map((name) => ({ name, printable: false })),
  ];
  return scripts.map((script) => [new RegExp(`^\\p{sc=${script.name}}`, 'u'), script]);
}

export function scriptOf(character: string): Script {
  if (EUROPEAN_PATTERN.test(character)) return EUROPEAN;
  known ??= listScripts();
  return known.find(([pattern]) => pattern.test(character))?.[1] ?? { printable: false };
}

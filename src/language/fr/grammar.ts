// Gender, contraction and elision.
import type { RuleProse } from '../rule-prose.ts';

export interface Noun {
  word: string;
  /** What agrees with it ends in this. */
  e: '' | 'e';
}

export type Prose = RuleProse<string, Noun>;

export const masculine = (word: string): Noun => ({ word, e: '' });
export const feminine = (word: string): Noun => ({ word, e: 'e' });

/** "un bloc", "une ligne". */
export const un = ({ word, e }: Noun): string => `un${e} ${word}`;

/** Only before a small letter: a capital is a symbol or a cell's name, which is spelled out. */
const VOWEL = /^[aeéiou]\p{L}/u;

/** "du bloc 1", "des deux parcs", "d’un parc", "de la ligne 2". */
export function de(phrase: string): string {
  if (/^les? /.test(phrase)) return phrase.replace(/^le /, 'du ').replace(/^les /, 'des ');
  return VOWEL.test(phrase) ? `d’${phrase}` : `de ${phrase}`;
}

/** "au 5", "aux deux parcs", "à la ligne 2". */
export function à(phrase: string): string {
  return /^les? /.test(phrase) ? phrase.replace(/^le /, 'au ').replace(/^les /, 'aux ') : `à ${phrase}`;
}

/** "que le 5", "qu’un parc". */
export function que(phrase: string): string {
  return VOWEL.test(phrase) ? `qu’${phrase}` : `que ${phrase}`;
}

/** After a verb with "ne": "pas 5", "ni 4 ni 5". */
export function ni(items: readonly string[]): string {
  return items.length > 1
    ? items.map((item) => `ni ${item}`).join(items.length > 2 ? ', ' : ' ')
    : `pas ${items[0]}`;
}

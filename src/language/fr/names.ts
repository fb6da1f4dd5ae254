// How places and values are named in French. A no-break space stands before : ; ? ! and inside « ».
//
// puzzle: grille · cell, lot: case (L3C7) · row: ligne · column: colonne · box: bloc · building: immeuble
// clue: indice · given: chiffre donné · answer: réponse · candidate: candidat · park: parc · seed: graine
// hint: aide · nudge: piste · step: étape · move: coup · walkthrough: corrigé · worksheet: fiche
// A cell "vaut" a number, but "contient" a park. "L’indice 2" is a clue, and "le 2" a building.
import type { Cell, Level, Side } from '../../data/puzzle.ts';
import { printable } from '../../data/symbols.ts';

export function cellName({ row, col }: Cell): string {
  return `L${row + 1}C${col + 1}`;
}

const SIDE_PLACES: Record<Side, string> = {
  top: 'en haut',
  bottom: 'en bas',
  left: 'à gauche',
  right: 'à droite',
};

/** To follow a noun: "l’indice de gauche". */
export const SIDE_ORIGINS: Record<Side, string> = {
  top: 'du haut',
  bottom: 'du bas',
  left: 'de gauche',
  right: 'de droite',
};

/** "à gauche de la ligne 3", "en haut de la colonne 1". */
export function cluePlace(side: Side, index: number): string {
  return `${SIDE_PLACES[side]} de la ${side === 'left' || side === 'right' ? 'ligne' : 'colonne'} ${index + 1}`;
}

/** "l’indice 2 à gauche de la ligne 3". */
export function clueName({ side, index, value }: { side: Side; index: number; value: number }): string {
  return `l’indice ${value} ${cluePlace(side, index)}`;
}

/** In the masculine, to follow "niveau". */
export const LEVEL_NAMES: Record<Level, string> = {
  easy: 'facile',
  medium: 'moyen',
  hard: 'difficile',
  expert: 'expert',
  extreme: 'extrême',
};

export type Conjunction = 'and' | 'or';

/** "a", "a et b", "a, b et c". */
export function listInWords(items: readonly string[], conjunction: Conjunction = 'and'): string {
  if (items.length < 2) return items.join('');
  return `${items.slice(0, -1).join(', ')} ${conjunction === 'and' ? 'et' : 'ou'} ${items.at(-1)}`;
}

/** "0 indice", "1 indice", "27 indices". By default every word takes an s. */
export function counted(count: number, singular: string, plural?: string): string {
  return `${count} ${count < 2 ? singular : (plural ?? singular.replace(/ |$/g, 's$&'))}`;
}

export function capitalized(phrase: string): string {
  return phrase.charAt(0).toUpperCase() + phrase.slice(1);
}

/** Any value that a user supplied, short and safe enough for an error message. */
export function quoted(value: unknown): string {
  if (Array.isArray(value)) return 'une liste';
  if (typeof value === 'object' && value !== null) return 'un objet';
  const text = String(value);
  const short = printable(text.length > 40 ? `${text.slice(0, 40)}…` : text);
  return typeof value === 'string' ? `« ${short} »` : short;
}

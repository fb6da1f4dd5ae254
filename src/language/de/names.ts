// How places and values are named in German.
//   clue Randzahl, given Vorgabe, answer Eintrag, candidate Kandidat, notes Notizen, hint Tipp, walkthrough Lösungsweg
//   building Haus, height Höhe, to hide verdecken, cell Feld (Z2S3), row Zeile, column Spalte, line Reihe, grid Gitter
//   box Block, region Gebiet, cage Käfig, sign Zeichen, marking Markierung, level Stufe, to be ruled out entfallen
// The player is "du". Advanced Sudoku techniques keep the English names that German solvers use.
import type { Cell, Level, Side } from '../../data/puzzle.ts';

export function cellName({ row, col }: Cell): string {
  return `Z${row + 1}S${col + 1}`;
}

export const SIDE_NAMES: Record<Side, string> = {
  top: 'oben',
  bottom: 'unten',
  left: 'links',
  right: 'rechts',
};

export const LEVEL_NAMES: Record<Level, string> = {
  easy: 'leicht',
  medium: 'mittel',
  hard: 'schwer',
  expert: 'sehr schwer',
  extreme: 'extrem',
};

/** "links von Zeile 3", "über Spalte 1". */
export function cluePlace(side: Side, index: number): string {
  const place = {
    top: 'über Spalte',
    bottom: 'unter Spalte',
    left: 'links von Zeile',
    right: 'rechts von Zeile',
  };
  return `${place[side]} ${index + 1}`;
}

export type Conjunction = 'und' | 'oder' | 'sowie';

/** "a", "a und b", "a, b und c". */
export function listInWords(items: readonly string[], conjunction: Conjunction = 'und'): string {
  if (items.length < 2) return items.join('');
  return `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

/** "1 Haus", "3 Häuser". */
export function counted(count: number, singular: string, plural: string): string {
  return `${count} ${count === 1 ? singular : plural}`;
}

export function capitalized(phrase: string): string {
  return phrase.charAt(0).toUpperCase() + phrase.slice(1);
}

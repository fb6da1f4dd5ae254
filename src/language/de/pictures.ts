// The words in pictures, and what pictures say to those who cannot see them.
import type { Side } from '../../data/puzzle.ts';
import { listInWords, SIDE_NAMES } from './names.ts';

export const PICTURES = {
  seen: 'sichtbar',
  hidden: 'verdeckt',
  rowTag: (row: number): string => `Z${row + 1}`,
  columnTag: (col: number): string => `S${col + 1}`,
  name: (size: number, genre: string): string => `${genre} ${size}×${size}`,
  filledGrid: (name: string): string => `${name}, ausgefüllt`,
  city: (name: string): string => `${name} als Stadt`,
  view(name: string, view: { side: Side; index: number; seen: string[]; hidden: string[] }): string {
    const [seen, hidden] = [view.seen, view.hidden].map((towers) => listInWords(towers) || 'nichts');
    const line = view.side === 'left' || view.side === 'right' ? 'Zeile' : 'Spalte';
    return `${name} als Stadt, Blick von ${SIDE_NAMES[view.side]} in ${line} ${view.index + 1}. Sichtbar: ${seen}. Verdeckt: ${hidden}.`;
  },
  street: (clue: number): string => `Eine Häuserreihe mit der Randzahl ${clue}`,
};

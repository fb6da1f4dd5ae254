// The words in pictures, and what pictures say to those who cannot see them.
import type { Side } from '../../data/puzzle.ts';
import { cluePlace, listInWords } from './names.ts';

export const PICTURES = {
  seen: 'visible',
  hidden: 'caché',
  rowTag: (row: number): string => `L${row + 1}`,
  columnTag: (col: number): string => `C${col + 1}`,
  name: (size: number, genre: string): string => `${genre} ${size}×${size}`,
  filledGrid: (name: string): string => `${name}, grille remplie`,
  city: (name: string): string => `${name}, sous forme de ville`,
  view(name: string, view: { side: Side; index: number; seen: string[]; hidden: string[] }): string {
    const [seen, hidden] = [view.seen, view.hidden].map((towers) => listInWords(towers) || 'aucun');
    return `${name}, sous forme de ville, point de vue ${cluePlace(view.side, view.index)}. Visibles : ${seen}. Cachés : ${hidden}.`;
  },
  street: (clue: number): string => `Une rangée d’immeubles avec l’indice ${clue}`,
};

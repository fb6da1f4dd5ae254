// The words in pictures, and what pictures say to those who cannot see them.
import type { Side } from '../../data/puzzle.ts';
import { cluePlace, listInWords } from './names.ts';

export const PICTURES = {
  seen: 'seen',
  hidden: 'hidden',
  /** These two stand beside a grid, and match the names of its cells. */
  rowTag: (row: number): string => `r${row + 1}`,
  columnTag: (col: number): string => `c${col + 1}`,
  name: (size: number, genre: string): string => `${size}×${size} ${genre}`,
  filledGrid: (name: string): string => `${name}, filled in`,
  city: (name: string): string => `${name} as a city`,
  /** `seen` and `hidden` are the symbols of towers. */
  view(name: string, view: { side: Side; index: number; seen: string[]; hidden: string[] }): string {
    const [seen, hidden] = [view.seen, view.hidden].map((towers) => listInWords(towers) || 'none');
    return `${name} as a city, from ${cluePlace(view.side, view.index)}. Seen: ${seen}. Hidden: ${hidden}.`;
  },
  street: (clue: number): string => `A row of buildings with the clue ${clue}`,
};

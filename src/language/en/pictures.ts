// The words in pictures, and what pictures say to those who cannot see them.
import type { Side } from '../../data/puzzle.ts';
import { cluePlace, listInWords } from './names.ts';

export const SEEN: string = 'seen';
export const HIDDEN: string = 'hidden';

export function rowTag(row: number): string {
  return `r${row + 1}`;
}

export function columnTag(col: number): string {
  return `c${col + 1}`;
}

export function pictureName(size: number, genre: string): string {
  return `${size}×${size} ${genre}`;
}

export function gridDescription({ name, isFilled }: { name: string; isFilled: boolean }): string {
  return isFilled ? `${name}, filled in` : name;
}

interface View {
  side: Side;
  index: number;
  /** The symbols of the towers. */
  seen: string[];
  hidden: string[];
}

export function cityDescription({ name, view }: { name: string; view?: View }): string {
  if (!view) return `${name} as a city`;
  const [seen, hidden] = [view.seen, view.hidden].map((towers) => listInWords(towers) || 'none');
  return `${name} as a city, from ${cluePlace(view.side, view.index)}. Seen: ${seen}. Hidden: ${hidden}.`;
}

export function streetDescription(clue: number): string {
  return `A row of buildings with the clue ${clue}`;
}

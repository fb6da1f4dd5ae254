// The words in pictures, and what pictures say to those who cannot see them.
import type { Side } from '../../data/puzzle.ts';
import { cluePlace, shortList } from './names.ts';

export const PICTURES = {
  seen: '見える',
  hidden: '隠れる',
  rowTag: (row: number): string => `${row + 1}行`,
  columnTag: (col: number): string => `${col + 1}列`,
  name: (size: number, genre: string): string => `${size}×${size}の${genre}`,
  filledGrid: (name: string): string => `${name}（記入済み）`,
  city: (name: string): string => `${name}の街並み`,
  view(name: string, view: { side: Side; index: number; seen: string[]; hidden: string[] }): string {
    const [seen, hidden] = [view.seen, view.hidden].map((towers) => shortList(towers) || 'なし');
    return `${cluePlace(view.side, view.index)}から見た、${name}の街並み。見えるビル：${seen}。隠れるビル：${hidden}。`;
  },
  street: (clue: number): string => `手がかりが「${clue}」のビルの並び`,
};

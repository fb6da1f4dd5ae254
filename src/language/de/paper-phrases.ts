// Parts that the printed sentences share with each other and with the errors of printing.
import type { ExercisePlace, Unanswered } from '../facts/paper.ts';
import { listInWords } from './names.ts';

export const NO_ANSWER: Readonly<Record<Unanswered, string>> = {
  multiple: 'hat mehr als eine Lösung',
  unsolvable: 'hat keine Lösung',
  unknown: 'ließ sich in der verfügbaren Zeit nicht prüfen',
};

/** "Rätsel 3", "Rätsel 3 (Ana)". */
export function exerciseName({ sheet, index }: ExercisePlace): string {
  return `Rätsel ${index + 1}${sheet && ` (${sheet})`}`;
}

/** "die 2 und die 4". */
export function theHeights(heights: readonly number[]): string {
  return listInWords(heights.map((height) => `die ${height}`));
}

export function asHidden(hidden: readonly number[]): string {
  return `denn ${theHeights(hidden)} ${hidden.length === 1 ? 'ist' : 'sind'} verdeckt`;
}

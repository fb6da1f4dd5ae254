// Parts that the printed sentences share with each other and with the errors of printing.
import type { ExercisePlace, Unanswered } from '../facts/paper.ts';
import { listInWords } from './names.ts';

export const NO_ANSWER: Readonly<Record<Unanswered, string>> = {
  multiple: 'a plusieurs solutions',
  unsolvable: 'n’a pas de solution',
  unknown: 'n’a pas pu être vérifiée dans le temps imparti',
};

/** "3", "3 (Ana)". */
export function exerciseNumber({ sheet, index }: ExercisePlace): string {
  return `${index + 1}${sheet && ` (${sheet})`}`;
}

/** "le 2, le 3 et le 4". */
export function buildings(heights: readonly number[]): string {
  return listInWords(heights.map((height) => `le ${height}`));
}

export function asHidden(hidden: readonly number[]): string {
  return `car ${buildings(hidden)} ${hidden.length === 1 ? 'est caché' : 'sont cachés'}`;
}

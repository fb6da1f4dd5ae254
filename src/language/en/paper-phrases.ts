// Parts that the printed sentences share with each other and with the errors of printing.
import type { ExercisePlace, Unanswered } from '../facts/paper.ts';
import { listInWords } from './names.ts';

export const NO_ANSWER: Readonly<Record<Unanswered, string>> = {
  multiple: 'has more than one solution',
  unsolvable: 'has no solution',
  unknown: 'could not be checked in the time allowed',
};

/** "puzzle 3", "puzzle 3 (Ana)". */
export function exerciseName({ sheet, index }: ExercisePlace): string {
  return `puzzle ${index + 1}${sheet && ` (${sheet})`}`;
}

export function asHidden(hidden: readonly number[]): string {
  return `as the ${listInWords(hidden.map(String))} ${hidden.length === 1 ? 'is' : 'are'} hidden`;
}

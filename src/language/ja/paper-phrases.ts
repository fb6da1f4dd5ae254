// Parts that the printed sentences share with each other and with the errors of printing.
import type { ExercisePlace, Unanswered } from '../facts/paper.ts';
import { shortList } from './names.ts';

/** Each is followed by 「ため」. */
export const NO_ANSWER: Readonly<Record<Unanswered, string>> = {
  multiple: '解が複数ある',
  unsolvable: '解がない',
  unknown: '時間内に解を確認できなかった',
};

/** 「問題3」「問題3（花子）」 */
export function exerciseName({ sheet, index }: ExercisePlace): string {
  return `問題${index + 1}${sheet && `（${sheet}）`}`;
}

export function asHidden(hidden: readonly number[]): string {
  return `${shortList(hidden.map(String))}は隠れるので`;
}

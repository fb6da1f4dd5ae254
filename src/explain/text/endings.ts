// What is said when there is no step to give, or after the last one.
import type { Explanation, Hint } from '../../model/step.ts';

export const HINT_STATUSES: Record<Exclude<Hint['status'], 'step' | 'mistake'>, string> = {
  solved: 'The puzzle is solved.',
  multiple:
    'This puzzle has several solutions, so reasoning alone cannot finish it. Is a clue or a given missing?',
  unsolvable: 'This puzzle has no solution. Was a clue or a given copied wrongly?',
  unknown: 'No hint was found within the limit.',
};

export function endingOf({ status, steps, contradiction }: Explanation): string {
  if (status === 'solved') return 'Solved.';
  if (status === 'unknown') return 'The limit ran out before the explanation was complete.';
  if (contradiction) return `${contradiction.text}\nSo this puzzle has no solution.`;
  if (status === 'unsolvable' || steps.length === 0) return HINT_STATUSES[status];
  return `These steps hold in every solution. ${HINT_STATUSES.multiple}`;
}

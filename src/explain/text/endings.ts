// What is said when there is no step to give, and after the last step or move.
import { explainingWords } from '../../language/areas/explaining.ts';
import type { Explanation, Hint, Walkthrough } from '../../model/step.ts';

export function withoutStep(hint: Exclude<Hint, { status: 'step' }>, lang?: string): string {
  return hint.status === 'mistake' ? hint.text : explainingWords.in(lang).endings.noStep[hint.status];
}

export function endingOf(result: Explanation | Walkthrough, lang?: string): string {
  const { endings } = explainingWords.in(lang);
  if (result.status === 'mistake') return result.text;
  const { status, contradiction } = result;
  if (status === 'solved') return endings.solved;
  if (status === 'unknown') return endings.unfinished;
  if (contradiction) return `${contradiction.text}\n${endings.refuted}`;
  const told = 'moves' in result ? result.moves : result.steps;
  return status === 'unsolvable' || told.length === 0 ? endings.noStep[status] : endings.several;
}

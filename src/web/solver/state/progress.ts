// What the plain rules say of the givens and answers, with no search.
import { listItems } from '../../../model/items.ts';
import { type Violation, verify } from '../../../model/verify.ts';
import { answersAsGivens, type Draft } from './draft.ts';

export interface Progress {
  isBlank: boolean;
  isSolved: boolean;
  broken: Violation[];
}

export function progressOf(draft: Draft): Progress {
  const { valid, violations } = verify(draft.puzzle, answersAsGivens(draft).puzzle.givens ?? draft.entries);
  const broken = violations.filter(({ rule }) => rule !== 'empty');
  return { isBlank: listItems(draft.puzzle).length === 0, isSolved: valid, broken };
}

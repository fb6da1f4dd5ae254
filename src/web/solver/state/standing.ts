// What the plain rules say of the givens and answers, with no search.

import type { Puzzle } from '../../../data/puzzle.ts';
import { withItems } from '../../../model/items.ts';
import { type Violation, verify } from '../../../model/verify.ts';
import { language } from '../../language.ts';
import type { Contents } from './contents.ts';
import { marksOf } from './draft.ts';

export interface Standing {
  isSolved: boolean;
  broken: Violation[];
  /** The puzzle with the answers as givens, if there are any. */
  answered?: Puzzle;
}

export function standingOf({ puzzle, entries, faults }: Contents): Standing {
  const answers = marksOf(entries);
  const answered = withItems(puzzle, answers);
  const { valid, violations } = verify(puzzle, answered.givens ?? entries, { lang: language.value });
  return {
    isSolved: valid && faults.length === 0,
    broken: violations.filter(({ rule }) => rule !== 'empty'),
    ...(answers.length > 0 && { answered }),
  };
}

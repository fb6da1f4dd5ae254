import type { Puzzle } from '../data/puzzle.ts';
import { Budget, type SearchOptions } from '../model/budget.ts';
import { type Item, listItems, withoutItems } from '../model/items.ts';
import { analyzeMultiple } from './analysis/multiple.ts';
import { finishes, isUnique, withPortion } from './analysis/questions.ts';
import type { Analysis } from './analysis/types.ts';
import { analyzeUnsolvable } from './analysis/unsolvable.ts';
import { check } from './check.ts';
import { rate } from './rate.ts';

export type { Analysis };

function analyzeUnique(puzzle: Puzzle, budget: Budget): Analysis {
  const rating = withPortion(budget, { share: 1 / 2 }, (part) => rate(puzzle, { budget: part }));
  const level = rating?.status === 'solved' ? rating.level : undefined;
  const redundant: Item[] = [];
  const triedAll = finishes(() => {
    for (const item of listItems(puzzle)) {
      if (isUnique(withoutItems(puzzle, [item]), budget)) redundant.push(item);
    }
  });
  return { status: 'unique', complete: triedAll && level !== undefined, ...(level && { level }), redundant };
}

/** Tells a setter what is wrong with a puzzle, or what it can spare. `describeAnalysis` puts it in words. */
export function analyze(puzzle: Puzzle, options?: SearchOptions): Analysis {
  const budget = Budget.from(options);
  const { status } = check(puzzle, { budget });
  if (status === 'unique') return analyzeUnique(puzzle, budget);
  if (status === 'multiple') return analyzeMultiple(puzzle, budget);
  if (status === 'unsolvable') return analyzeUnsolvable(puzzle, budget);
  return { status, complete: false };
}

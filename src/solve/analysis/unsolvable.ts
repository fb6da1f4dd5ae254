// Why a puzzle has no solution, and which single changes mend it.

import { largestClue, PARK, type Puzzle, tallestHeight } from '../../data/puzzle.ts';
import type { Budget } from '../../model/budget.ts';
import { type Item, isClue, listItems, rulesOf, withItems } from '../../model/items.ts';
import { isSolvable, isUnique, withPortion } from './questions.ts';
import type { Analysis } from './types.ts';

/** A conflict that takes little search to see is small, and is one that a person can check. */
const QUICK_SEARCHES = [0, 100];

/** A set of items with no solution, which only ever shrinks. */
class Conflict {
  items: Item[];
  private readonly rules: Puzzle;

  constructor(puzzle: Puzzle) {
    this.items = listItems(puzzle);
    this.rules = rulesOf(puzzle);
  }

  /** Drops all of `group` if the rest is still refuted, else tries its halves. */
  shrink(isRefuted: (puzzle: Puzzle) => boolean, group: readonly Item[] = this.items): void {
    if (group.length === 0) return;
    const rest = this.items.filter((item) => !group.includes(item));
    if (isRefuted(withItems(this.rules, rest))) this.items = rest;
    else if (group.length > 1) {
      this.shrink(isRefuted, group.slice(0, group.length >> 1));
      this.shrink(isRefuted, group.slice(group.length >> 1));
    }
  }

  shrinkQuickly(budget: Budget): void {
    for (const maxNodes of QUICK_SEARCHES) {
      const isRefuted = (puzzle: Puzzle): boolean => {
        budget.checkTime();
        return withPortion(budget, { maxNodes }, (part) => isSolvable(puzzle, part)) === false;
      };
      this.shrink(isRefuted);
    }
  }

  minimize(budget: Budget): Item[] {
    this.shrink((puzzle) => !isSolvable(puzzle, budget));
    return this.items;
  }
}

function otherValues(puzzle: Puzzle, item: Item): number[] {
  const largest = isClue(item) ? largestClue(puzzle) : tallestHeight(puzzle);
  const values = Array.from({ length: largest }, (_, at) => at + 1);
  if (puzzle.parks && !isClue(item)) values.push(PARK);
  return [...values.filter((value) => value !== item.value), 0];
}

/** A change that mends the puzzle must touch every conflict, so the items of any one are the only suspects. */
function* findRepairs(puzzle: Puzzle, suspects: readonly Item[], budget: Budget): Generator<Item> {
  for (const suspect of suspects) {
    if (!isSolvable(withItems(puzzle, [{ ...suspect, value: 0 }]), budget)) continue;
    for (const value of otherValues(puzzle, suspect)) {
      const repair = { ...suspect, value };
      if (isUnique(withItems(puzzle, [repair]), budget)) yield repair;
    }
  }
}

export function analyzeUnsolvable(puzzle: Puzzle, budget: Budget): Analysis {
  const suspects = new Conflict(puzzle);
  withPortion(budget, { share: 1 / 4 }, (part) => suspects.shrinkQuickly(part));
  const repairs: Item[] = [];
  const allRepairs = withPortion(budget, { share: 2 / 3 }, (part) => {
    for (const repair of findRepairs(puzzle, suspects.items, part)) repairs.push(repair);
    return true;
  });
  const conflict = withPortion(budget, {}, (part) => suspects.minimize(part));
  const complete = Boolean(allRepairs && conflict);
  return { status: 'unsolvable', complete, ...(conflict && { conflict }), repairs };
}

// Why a puzzle has no solution, and which single changes mend it.

import type { RuleMarking } from '../../data/marking.ts';
import { type Clue, PARK, type Puzzle, tallestHeight } from '../../data/puzzle.ts';
import { compile, gridOf } from '../../model/board.ts';
import type { Budget } from '../../model/budget.ts';
import { type Item, isClue, listItems, rulesOf, withItems, withoutItems } from '../../model/items.ts';
import { listMarkings, withMarkings } from '../../model/markings.ts';
import { largestClue } from '../../model/rules.ts';
import { readingsOf, stripValues } from '../../model/sight.ts';
import { fillings } from '../search.ts';
import { isSolvable, isUnique, withPortion } from './questions.ts';
import type { Analysis } from './types.ts';

/** A conflict that takes little search to see is small, and is one that a person can check. */
const QUICK_SEARCHES = [0, 100];
/** Where a clue has more values, listing the solutions without it is quicker than trying each. */
const MOST_CLUES_TRIED = 1000;

type Part = Item | RuleMarking;

const isMarking = (part: Part): part is RuleMarking => 'rule' in part;
const isItem = (part: Part): part is Item => !isMarking(part);

/** A set of clues, givens and markings with no solution, which only ever shrinks. */
class Conflict {
  private parts: Part[];
  private readonly rules: Puzzle;

  constructor(puzzle: Puzzle) {
    this.parts = [...listItems(puzzle), ...listMarkings(puzzle)];
    this.rules = rulesOf(puzzle);
  }

  get items(): Item[] {
    return this.parts.filter(isItem);
  }

  /** Drops all of `group` if the rest is still refuted, else tries its halves. */
  shrink(isRefuted: (puzzle: Puzzle) => boolean, group: readonly Part[] = this.parts): void {
    if (group.length === 0) return;
    const rest = this.parts.filter((part) => !group.includes(part));
    if (isRefuted(withItems(withMarkings(this.rules, rest.filter(isMarking)), rest.filter(isItem))))
      this.parts = rest;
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

  minimize(budget: Budget): Pick<Analysis, 'conflict' | 'conflictMarkings'> {
    this.shrink((puzzle) => !isSolvable(puzzle, budget));
    const conflictMarkings = this.parts.filter(isMarking);
    return { conflict: this.items, ...(conflictMarkings.length > 0 && { conflictMarkings }) };
  }
}

/** The clues that the solutions of `rest` show in the place of a clue that it lacks. */
function shownValues(rest: Puzzle, { side, index }: Clue, budget: Budget): number[] {
  const board = compile(rest);
  const shown = new Set<number>();
  for (const filling of fillings(board, budget)) {
    for (const value of readingsOf(stripValues(gridOf(board, filling), side, index), rest)) shown.add(value);
  }
  return [...shown].sort((a, b) => a - b);
}

/** All that might stand in the place of an item that `rest` lacks. */
function valuesFor(rest: Puzzle, item: Item, budget: Budget): number[] {
  const largest = isClue(item) ? largestClue(rest) : tallestHeight(rest);
  if (isClue(item) && largest > MOST_CLUES_TRIED) return shownValues(rest, item, budget);
  const values = Array.from({ length: largest }, (_, at) => at + 1);
  return rest.parks && !isClue(item) ? [...values, PARK] : values;
}

/** A change that mends the puzzle must touch every conflict, so the items of any one are the only suspects. */
function* findRepairs(puzzle: Puzzle, suspects: readonly Item[], budget: Budget): Generator<Item> {
  for (const suspect of suspects) {
    const rest = withoutItems(puzzle, [suspect]);
    if (!isSolvable(rest, budget)) continue;
    for (const value of [...valuesFor(rest, suspect, budget), 0]) {
      if (value === suspect.value) continue;
      const repair = { ...suspect, value };
      if (isUnique(withItems(puzzle, [repair]), budget)) yield repair;
    }
  }
}

/** For a puzzle without a solution: parts of it that cannot all hold, though without any one the rest can. */
export function findConflict(
  puzzle: Puzzle,
  budget: Budget,
): Pick<Analysis, 'conflict' | 'conflictMarkings'> {
  const suspects = new Conflict(puzzle);
  suspects.shrinkQuickly(budget);
  return suspects.minimize(budget);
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
  return { status: 'unsolvable', complete, ...conflict, repairs };
}

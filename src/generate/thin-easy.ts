// `thin` for easy drafts, with the same result in a fraction of the time.
import type { Puzzle } from '../data/puzzle.ts';
import { EasyClosure, suitsEasyClosure } from '../explain/easy-closure.ts';
import { compile } from '../model/board.ts';
import type { Budget } from '../model/budget.ts';
import { type Item, listItems, withItems, withoutItems } from '../model/items.ts';
import { itemsIn, type Thinned } from './thin.ts';

/**
 * A cut is tried with the items of all later cuts, and those kept of the earlier ones. Neighbouring cuts share most
 * of that, so the list is halved, and what holds for a whole half is reasoned out once. Undefined if it does not suit.
 */
export function thinToEasy({ puzzle, cuts }: Thinned, budget: Budget): Puzzle | undefined {
  const groups = cuts.map(({ items }) => items);
  if (!groups.every((group) => group !== undefined)) return undefined;
  const bare = withoutItems(puzzle, itemsIn(groups));
  const board = compile(bare);
  if (!suitsEasyClosure(board)) return undefined;
  const closure = new EasyClosure(board);
  const kept: Item[] = [];

  const keepNeeded = (from: number, to: number): void => {
    budget.spend();
    if (closure.solves() || to === from) return;
    if (to === from + 1) {
      kept.push(...groups[from]);
      return;
    }
    const middle = (from + to) >> 1;
    const keptBefore = kept.length;
    closure.save();
    for (let at = middle; at < to; at++) for (const item of groups[at]) closure.add(item);
    keepNeeded(from, middle);
    closure.restore();
    for (let at = keptBefore; at < kept.length; at++) closure.add(kept[at]);
    keepNeeded(middle, to);
  };

  for (const item of listItems(bare)) closure.add(item);
  keepNeeded(0, groups.length);
  return withItems(bare, kept);
}

import type { Message } from '../data/errors.ts';
import type { Puzzle } from '../data/puzzle.ts';
import { type BetterOrder, readingWarning } from '../language/en/errors/reading.ts';
import { COUNTING } from '../model/automaton.ts';
import { arrangeClues, CLUE_ORDERS, type ClueOrder, clueListOf } from '../model/clue-order.ts';
import { clueReaderOf, largestClue } from '../model/rules.ts';
import { type CheckResult, check } from './check.ts';

const FIRST_LISTS = 3;
const MOST_LATER_LISTS = 100;
const LARGEST_QUICK_SIZE = 6;
const MOST_ADVICE = 3;

/** Counted in guesses and not in time, so that the advice is the same on every machine. */
function nodeBudget({ size }: Puzzle): number {
  return size <= 7 ? 20_000 : size <= 9 ? 2000 : 0;
}

/** Facing counts both see the tallest building and no other in common. In a wrong order, they rarely all fit. */
function facingCluesFit(puzzle: Puzzle): boolean {
  const fit = (front: number[] = [], back: number[] = []): boolean =>
    front.every((clue, at) => clue + (back[at] ?? 0) <= largestClue(puzzle) + 1);
  return (
    clueReaderOf(puzzle) !== COUNTING || (fit(puzzle.top, puzzle.bottom) && fit(puzzle.left, puzzle.right))
  );
}

function statusOf(puzzle: Puzzle): CheckResult['status'] {
  if (!facingCluesFit(puzzle)) return 'unsolvable';
  const maxNodes = nodeBudget(puzzle);
  return maxNodes > 0 ? check(puzzle, { maxNodes }).status : 'unknown';
}

/**
 * For a puzzle read from a flat list in `order`: a warning that names each other order that makes better sense,
 * because it has a solution where this has none, or one where this has several.
 */
function adviseOrder(puzzle: Puzzle, order: ClueOrder): Message | undefined {
  const own = statusOf(puzzle);
  if (own !== 'unsolvable' && own !== 'multiple') return undefined;
  const clues = clueListOf(puzzle, order);
  const better = CLUE_ORDERS.filter((other) => other !== order).flatMap((other): BetterOrder[] => {
    const found = statusOf({ ...puzzle, ...arrangeClues(clues, other) });
    if (found === 'unsolvable' || (found !== 'unique' && own === 'multiple')) return [];
    return [{ order: other, status: found }];
  });
  return better.length > 0 ? readingWarning('better-order', { order, has: own, better }) : undefined;
}

/**
 * Advises on the lists of one input without slowing a batch. They share one order as a rule, so the first few
 * are always tried, and later ones only where that is quick or a fault is certain.
 */
export class OrderAdviser {
  private tried = 0;
  private given = 0;

  advise(puzzle: Puzzle, order: ClueOrder): Message | undefined {
    if (this.given === MOST_ADVICE || this.tried === FIRST_LISTS + MOST_LATER_LISTS) return undefined;
    if (this.tried >= FIRST_LISTS && puzzle.size > LARGEST_QUICK_SIZE && facingCluesFit(puzzle))
      return undefined;
    this.tried++;
    const advice = adviseOrder(puzzle, order);
    if (advice) this.given++;
    return advice;
  }
}

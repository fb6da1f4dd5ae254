// Chooses the engine for a board. The borders lie where clause learning starts to measure faster.
import { hasClues } from '../data/puzzle.ts';
import type { Attempt } from '../engine/attempt.ts';
import { kernelFillings } from '../engine/kernel/kernel.ts';
import { portableFillings } from '../engine/portable/search.ts';
import { sudokuFillings } from '../engine/sudoku/kernel.ts';
import type { Board, Filling } from '../model/board.ts';
import type { Budget } from '../model/budget.ts';
import { learnedFillings } from '../sat/search.ts';

const LARGEST_CLUED_FOR_KERNEL = 12;
const LARGEST_CLUED_FOR_PORTABLE = 7;
const LARGEST_FOR_PORTABLE = 9;
/** A plain search that needs more guesses is repeating one mistake, which clause learning makes only once. */
const PATIENCE = 5000;

/** The attempt's solutions, and if it gives up, the others by clause learning. */
export function* completed(attempt: Attempt, board: Board, budget: Budget): Generator<Filling> {
  let first: Filling | undefined;
  try {
    let step = attempt.next();
    for (; !step.done; step = attempt.next()) {
      first ??= step.value;
      yield step.value;
    }
    if (step.value) return;
  } finally {
    attempt.return(true);
  }
  for (const filling of learnedFillings(board, budget)) {
    if (board.candidates.some((_, cell) => filling[cell] !== first?.[cell])) yield filling;
  }
}

/** Each solution of a board once, lazily, from the engine that suits it. Throws `BudgetError` on the way. */
export function fillings(board: Board, budget: Budget): Generator<Filling> {
  if (board.size <= LARGEST_CLUED_FOR_KERNEL || board.lines.length === 0) {
    const attempt = sudokuFillings(board, budget, PATIENCE) ?? kernelFillings(board, budget, PATIENCE);
    if (attempt) return completed(attempt, board, budget);
  }
  const largest = hasClues(board.puzzle) ? LARGEST_CLUED_FOR_PORTABLE : LARGEST_FOR_PORTABLE;
  if (board.size > largest) return learnedFillings(board, budget);
  return completed(portableFillings(board, budget, PATIENCE), board, budget);
}

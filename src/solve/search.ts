// Chooses the engine for a board. The borders lie where clause learning starts to measure faster.
import { hasClues } from '../data/puzzle.ts';
import type { Attempt } from '../engine/attempt.ts';
import { kernelFillings } from '../engine/kernel/kernel.ts';
import { layeredFillings } from '../engine/layers/kernel.ts';
import { portableFillings } from '../engine/portable/search.ts';
import { sudokuFillings } from '../engine/sudoku/kernel.ts';
import { type Board, clueCount, type Filling, withImpliedConstraints } from '../model/board.ts';
import type { Budget } from '../model/budget.ts';
import { learnedFillings } from '../sat/search.ts';

const LARGEST_CLUED_FOR_KERNEL = 12;
const LARGEST_CLUED_FOR_PORTABLE = 7;
const LARGEST_FOR_PORTABLE = 9;
/** A plain search that needs more guesses is repeating one mistake, which clause learning makes only once. */
const PATIENCE = 5000;
/** Clause learning cannot use sieves, so each of its guesses costs ten times as much. */
const PATIENCE_WITH_SIEVES = 100_000;
/** With fewer clues, a search by layers can be lost for long among layers that lead nowhere. */
const CLUES_PER_SIZE_FOR_LAYERS = 3;
/** So many layers take about as long as the general kernel's whole search. */
const PATIENCE_WITH_LAYERS = 500;
/** Most puzzles are done in fewer, which is less time than it takes to work out the implied constraints. */
const GUESSES_BEFORE_IMPLIED = 20;

/** The attempt's solutions, and if it gives up, the others from `rest`. */
export function* completed(
  attempt: Attempt,
  board: Board,
  rest: () => Iterable<Filling>,
): Generator<Filling> {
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
  for (const filling of rest()) {
    if (board.candidates.some((_, cell) => filling[cell] !== first?.[cell])) yield filling;
  }
}

function portableThenLearned(board: Board, budget: Budget): Generator<Filling> {
  const patience = board.constraints.some(({ sieve }) => sieve) ? PATIENCE_WITH_SIEVES : PATIENCE;
  const thorough = (): Generator<Filling> => {
    const richer = withImpliedConstraints(board);
    return completed(portableFillings(richer, budget, patience), board, () =>
      learnedFillings(richer, budget),
    );
  };
  if (board.constraints.length === 0) return thorough();
  return completed(portableFillings(board, budget, GUESSES_BEFORE_IMPLIED), board, thorough);
}

function propagatedFillings(board: Board, budget: Budget): Generator<Filling> {
  if (board.size <= LARGEST_CLUED_FOR_KERNEL || board.lines.length === 0) {
    const attempt = sudokuFillings(board, budget, PATIENCE) ?? kernelFillings(board, budget, PATIENCE);
    if (attempt) return completed(attempt, board, () => learnedFillings(board, budget));
  }
  const largest = hasClues(board.puzzle) ? LARGEST_CLUED_FOR_PORTABLE : LARGEST_FOR_PORTABLE;
  return board.size > largest
    ? learnedFillings(withImpliedConstraints(board), budget)
    : portableThenLearned(board, budget);
}

/** Each solution of a board once, lazily, from the engine that suits it. Throws `BudgetError` on the way. */
export function fillings(board: Board, budget: Budget): Generator<Filling> {
  const isCrowded = clueCount(board) >= CLUES_PER_SIZE_FOR_LAYERS * board.size;
  const attempt = isCrowded && layeredFillings(board, budget, PATIENCE_WITH_LAYERS);
  return attempt
    ? completed(attempt, board, () => propagatedFillings(board, budget))
    : propagatedFillings(board, budget);
}

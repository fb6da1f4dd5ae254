import type { Puzzle } from '../data/puzzle.ts';
import { listBits } from '../model/bits.ts';
import { type Board, compile, valueOfRank } from '../model/board.ts';
import { Budget, type SearchOptions, withinBudget } from '../model/budget.ts';
import { fillings } from './search.ts';

export interface TrueCandidates {
  /** Per cell, in rising order, the values that it holds in some solution. */
  candidates: number[][][];
  /** False when the budget ran out: every listed value is then still true, but some may be missing. */
  complete: boolean;
}

/** Adds to `witnessed` the candidates of one solution after another, until every other one is refuted. */
function collectWitnesses(board: Board, budget: Budget, witnessed: number[]): void {
  const possible = [...board.candidates];
  const findWitness = (candidates: readonly number[]): boolean => {
    for (const filling of fillings({ ...board, candidates }, budget)) {
      for (let cell = 0; cell < witnessed.length; cell++) witnessed[cell] |= 1 << filling[cell];
      return true;
    }
    return false;
  };
  if (!findWitness(possible)) return;
  for (let cell = 0; cell < possible.length; cell++) {
    while (possible[cell] !== witnessed[cell]) {
      budget.checkTime();
      if (!findWitness(possible.with(cell, possible[cell] & ~witnessed[cell])))
        possible[cell] = witnessed[cell];
    }
  }
}

/** Finds, for each cell, the heights that occur there in some solution. */
export function trueCandidates(puzzle: Puzzle, options?: SearchOptions): TrueCandidates {
  const budget = Budget.from(options);
  const board = compile(puzzle);
  const { size } = board;
  const witnessed = board.candidates.map(() => 0);
  const complete = withinBudget(
    () => {
      collectWitnesses(board, budget, witnessed);
      return true;
    },
    () => false,
  );
  const valuesAt = (row: number, col: number): number[] => {
    const cell = row * size + col;
    if (cell < witnessed.length) return listBits(witnessed[cell]).map((rank) => valueOfRank(board, rank));
    // Below a single line, every solution holds just the givens.
    const given = puzzle.givens?.[row][col];
    return given && witnessed[0] !== 0 ? [given] : [];
  };
  const candidates = Array.from({ length: size }, (_, row) =>
    Array.from({ length: size }, (_, col) => valuesAt(row, col)),
  );
  return { candidates, complete };
}

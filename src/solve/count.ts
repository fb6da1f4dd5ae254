import { compile } from '../model/board.ts';
import { Budget, type SearchOptions, withinBudget } from '../model/budget.ts';
import { PuzzleError } from '../model/errors.ts';
import { quoted } from '../model/names.ts';
import type { Puzzle } from '../model/puzzle.ts';
import { fillings } from './search.ts';

export interface CountOptions extends SearchOptions {
  /** Stop at this many solutions. */
  limit?: number | bigint;
}

export interface CountResult {
  count: bigint;
  /** False when the limit or the budget stopped the search: there are then at least `count` solutions. */
  complete: boolean;
}

function readLimit(limit: CountOptions['limit']): bigint | undefined {
  if (limit === undefined || limit === Number.POSITIVE_INFINITY) return undefined;
  if ((typeof limit === 'bigint' || Number.isInteger(limit)) && limit >= 0) return BigInt(limit);
  throw new PuzzleError(`limit must be a whole number, 0 or more, not ${quoted(limit)}`);
}

/** Counts the solutions exactly. */
export function count(puzzle: Puzzle, options?: CountOptions): CountResult {
  const budget = Budget.from(options);
  const limit = readLimit(options?.limit);
  const board = compile(puzzle);
  let found = 0n;
  return withinBudget<CountResult>(
    () => {
      for (const _ of fillings(board, budget)) {
        found++;
        if (limit !== undefined && found >= limit) return { count: limit, complete: false };
      }
      return { count: found, complete: true };
    },
    () => ({ count: found, complete: false }),
  );
}

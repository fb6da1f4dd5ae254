// Puts one puzzle to all the engines, and finds whatever is wrong with their answers.
import type { Grid } from '../../src/data/puzzle.ts';
import { compile } from '../../src/model/board.ts';
import { Budget, withinBudget } from '../../src/model/budget.ts';
import { verify } from '../../src/model/verify.ts';
import type { Case } from './cases.ts';
import type { Engines } from './engines.ts';

const MOST_LISTED = 3;
/** In guesses and not in time, so that a seed gives the same run everywhere. */
const MAX_NODES = 5000;

export interface Outcome {
  answered: string[];
  outOfBudget: string[];
  /** The different grids that were verified. */
  grids: number;
  faults: string[];
}

function firstOf(grids: Iterable<Grid>): Grid[] {
  const first: Grid[] = [];
  for (const grid of grids) if (first.push(grid) === MOST_LISTED) break;
  return first;
}

export function compare({ puzzle, isSolvable }: Case, { listers, counters }: Engines): Outcome {
  const board = compile(puzzle);
  const outcome: Outcome = { answered: [], outOfBudget: [], grids: 0, faults: [] };
  const { faults } = outcome;
  const solutions = new Set<string>();
  /** A list that ends early is a count too. */
  const counts = new Map<string, bigint>();

  function ask<Answer>(name: string, question: (budget: Budget) => Answer | undefined): Answer | undefined {
    try {
      const answer = withinBudget(
        () => question(new Budget({ maxNodes: MAX_NODES })),
        () => void outcome.outOfBudget.push(name),
      );
      if (answer !== undefined) outcome.answered.push(name);
      return answer;
    } catch (error) {
      faults.push(`${name} throws ${error}`);
      return undefined;
    }
  }

  for (const [name, list] of Object.entries(listers)) {
    const grids = ask(name, (budget) => {
      const all = list(board, budget, MOST_LISTED);
      return all && firstOf(all);
    });
    if (!grids) continue;
    const keys = grids.map((grid) => JSON.stringify(grid));
    if (new Set(keys).size < keys.length) faults.push(`${name} repeats a solution`);
    for (const [at, key] of keys.entries()) {
      if (solutions.has(key) || verify(puzzle, grids[at]).valid) solutions.add(key);
      else faults.push(`${name} gives a wrong grid, ${key}`);
    }
    if (grids.length < MOST_LISTED) counts.set(name, BigInt(grids.length));
  }
  for (const [name, count] of Object.entries(counters)) {
    const total = ask(name, (budget) => count(board, budget));
    if (total !== undefined) counts.set(name, total);
  }

  const known = Math.max(solutions.size, Number(isSolvable));
  const totals = [...counts.values()];
  if (totals.some((total) => total !== totals[0] || total < known)) {
    faults.push(
      `with ${known} known, the counts are: ${[...counts].map((pair) => pair.join(' ')).join(', ')}`,
    );
  }
  outcome.grids = solutions.size;
  return outcome;
}

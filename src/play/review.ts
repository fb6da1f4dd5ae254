// Compares a position with the solution. This searches, so a page calls it only in its worker.

import { EMPTY, type Grid, type Mark } from '../data/puzzle.ts';
import { Budget, type SearchOptions } from '../model/budget.ts';
import { solve } from '../solve/solve.ts';
import { type Position, playableCells } from './game.ts';
import type { Mistakes } from './moves.ts';

export type Review = ({ status: 'solved'; solution: Grid } & Mistakes) | { status: 'unsolvable' | 'unknown' };

/** Of several solutions, one that keeps as many of the player's answers as it can, taken in reading order. */
function nearestSolution({ puzzle, grid }: Position, any: Grid, budget: Budget): Grid | undefined {
  const open = playableCells(puzzle);
  const givens = grid.map((row) => [...row]);
  for (const { row, col } of open) givens[row][col] = EMPTY;
  let nearest = any;
  for (const { row, col } of open.filter((cell) => grid[cell.row][cell.col] !== EMPTY)) {
    givens[row][col] = grid[row][col];
    if (nearest[row][col] === grid[row][col]) continue;
    const found = solve({ ...puzzle, givens }, { budget });
    if (found.status === 'unknown') return undefined;
    if (found.status === 'solved') nearest = found.grid;
    else givens[row][col] = EMPTY;
  }
  return nearest;
}

/** Whether some solution agrees with the answers in `agreed` and holds one of the cell's notes. */
function notesCanHold(
  { puzzle, notes }: Position,
  agreed: Grid,
  { row, col }: Mark,
  budget: Budget,
): boolean {
  return notes[row][col].some((value) => {
    const givens = agreed.with(row, agreed[row].with(col, value));
    return solve({ ...puzzle, givens }, { budget }).status !== 'unsolvable';
  });
}

/** Nothing that occurs in some solution is called a mistake, so a puzzle need not be unique. */
export function review(position: Position, options?: SearchOptions): Review {
  const { puzzle, grid, notes } = position;
  const budget = Budget.from(options);
  const first = solve(puzzle, { budget });
  if (first.status !== 'solved') return { status: first.status };
  const solution = nearestSolution(position, first.grid, budget);
  if (!solution) return { status: 'unknown' };
  const agreed = grid.map((values, row) =>
    values.map((value, col) => (value === solution[row][col] ? value : EMPTY)),
  );
  const right = playableCells(puzzle)
    .map((cell) => ({ ...cell, value: solution[cell.row][cell.col] }))
    .filter((mark) => {
      const { row, col, value } = mark;
      if (grid[row][col] !== EMPTY) return grid[row][col] !== value;
      const lacksIt = notes[row][col].length > 0 && !notes[row][col].includes(value);
      return lacksIt && !notesCanHold(position, agreed, mark, budget);
    });
  const wrong = right
    .filter(({ row, col }) => grid[row][col] !== EMPTY)
    .map(({ row, col }) => ({ row, col }));
  return { status: 'solved', solution, wrong, right };
}

// Between a puzzle and the flat runs of numbers that most formats hold.
import { emptyGrid, type Grid, type Puzzle, SIDES } from '../data/puzzle.ts';
import type { Progress } from './reading.ts';

export function inRows<T>(items: readonly T[], width: number): T[][] {
  const rows: T[][] = [];
  for (let at = 0; at < items.length; at += width) rows.push(items.slice(at, at + width));
  return rows;
}

/** As `rows.flat()`, which is many times slower. */
export function joined<T>(rows: readonly (readonly T[])[]): T[] {
  return ([] as T[]).concat(...rows);
}

/** `clues` run top, bottom, left, right; `cells` in reading order. Either may be empty. */
export function puzzleOf(size: number, clues: readonly number[], cells: readonly number[]): Puzzle {
  const puzzle: Puzzle = { size };
  for (const [at, side] of inRows(clues, size).entries()) if (side.some(Boolean)) puzzle[SIDES[at]] = side;
  if (cells.some(Boolean)) puzzle.givens = inRows(cells, size);
  return puzzle;
}

export function givensOf(puzzle: Puzzle): Grid {
  return puzzle.givens ?? emptyGrid(puzzle.size);
}

export function noProgress(size: number): Progress {
  return { entries: emptyGrid(size), notes: emptyGrid(size).map((row) => row.map((): number[] => [])) };
}

/** Undefined if the player has not started. */
export function startedProgress(progress: Progress): Progress | undefined {
  return progress.entries.flat().some(Boolean) || progress.notes.flat(2).length > 0 ? progress : undefined;
}

// The small checks from which the validation of a puzzle and of each rule is made.
import type { Cell, Puzzle } from '../data/puzzle.ts';
import { errorsOf } from '../language/catalogue.ts';
import { PUZZLE_ERRORS } from '../language/en/errors/puzzle.ts';

export const puzzleError = errorsOf(PUZZLE_ERRORS);

export function isWholeBetween(value: unknown, low: number, high: number): value is number {
  return Number.isInteger(value) && (value as number) >= low && (value as number) <= high;
}

export function checkFlag(puzzle: Puzzle, key: keyof Puzzle): void {
  const found = puzzle[key];
  if (found !== undefined && typeof found !== 'boolean') throw puzzleError('not-a-flag', { key, found });
}

/** `rows` must be `size` lists of `size` values. `name` is its key, or `grid` for a grid handed in beside the puzzle. */
export function checkRows(puzzle: Puzzle, rows: unknown, name: string): asserts rows is unknown[][] {
  const { size, parks } = puzzle;
  if (!Array.isArray(rows)) throw puzzleError('not-rows', { name, found: rows });
  if (rows.length !== size) throw puzzleError('row-count', { name, count: rows.length, size, parks });
  for (let row = 0; row < size; row++) {
    const found: unknown = rows[row];
    if (!Array.isArray(found) || found.length !== size)
      throw puzzleError('row-length', { name, row, found, size });
  }
}

/** `found` must be a cell of the board. It stands in entry `index` of the list under `key`. */
export function checkCell(
  { size }: Puzzle,
  found: unknown,
  key: string,
  index: number,
): asserts found is Cell {
  const { row, col } = Object(found);
  if (!Number.isInteger(row) || !Number.isInteger(col))
    throw puzzleError('not-a-cell', { key, index, found });
  if (Math.min(row, col) < 0 || Math.max(row, col) >= size) {
    throw puzzleError('cell-off-board', { key, index, cell: { row, col }, size });
  }
}

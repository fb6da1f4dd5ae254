// The places where finders look: houses, strips read from a clue, and the whole grid.

import type { Clue, Side } from '../../data/puzzle.ts';
import type { Board, SightLine } from '../../model/board.ts';

/** A place where a finder looks. */
export interface Site {
  /** Its position in `geometry.houses`, or `WHOLE_GRID`. */
  house: number;
  cells: readonly number[];
}

/** A row or column read from one of its clues: `cells[0]` is next to the clue. */
export interface Strip extends Site {
  clue: Clue;
}

export const WHOLE_GRID = -1;

/** All the sites of a board. */
export interface Atlas {
  board: Board;
  houses: readonly Site[];
  strips: readonly Strip[];
  /** For each house, its clues, if it has any. */
  lineOf: readonly (SightLine | undefined)[];
}

export function stripsOf({ size }: Board, { house, cells, front, back }: SightLine): Strip[] {
  const [near, far]: Side[] = house < size ? ['left', 'right'] : ['top', 'bottom'];
  const index = house % size;
  const strips: Strip[] = [];
  if (front) strips.push({ house, cells, clue: { side: near, index, value: front } });
  if (back) strips.push({ house, cells: cells.toReversed(), clue: { side: far, index, value: back } });
  return strips;
}

export function atlasOf(board: Board): Atlas {
  const houses = board.geometry.houses.map(({ cells }, house) => ({ house, cells }));
  const lineOf = houses.map((): SightLine | undefined => undefined);
  const strips: Strip[] = [];
  for (const line of board.lines) {
    lineOf[line.house] = line;
    strips.push(...stripsOf(board, line));
  }
  return { board, houses, strips, lineOf };
}

export function wholeGrid({ board }: Atlas): Site[] {
  return [{ house: WHOLE_GRID, cells: board.candidates.map((_, cell) => cell) }];
}

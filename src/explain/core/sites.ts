// The places where finders look: houses, strips read from a clue, and the whole grid.

import type { House } from '../../data/house.ts';
import type { Clue, Side } from '../../data/puzzle.ts';
import { bitCount } from '../../model/bits.ts';
import { type Board, listSightLines, type SightLine } from '../../model/board.ts';
import { stripCells } from '../../model/geometry.ts';
import { RULES } from '../../model/rules.ts';
import { type MarkingSite, markingSitesOf } from './markings.ts';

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
  /** The rows and columns with clues, of whatever kind. */
  lines: readonly SightLine[];
  strips: readonly Strip[];
  markings: readonly MarkingSite[];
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
  const lines = board.reader.weightOf ? board.lines : listSightLines(board.puzzle, board.geometry);
  for (const line of lines) {
    lineOf[line.house] = line;
    strips.push(...stripsOf(board, line));
  }
  return { board, houses, lines, strips, markings: markingSitesOf(board), lineOf };
}

export function wholeGrid({ board }: Atlas): Site[] {
  return [{ house: WHOLE_GRID, cells: board.candidates.map((_, cell) => cell) }];
}

/** Whether a house is a patch of the grid, such as a box, rather than a line across it. */
export function isBlock({ geometry, size }: Board, house: number): boolean {
  let [rows, columns] = [0, 0];
  for (const cell of geometry.houses[house].cells) {
    rows |= 1 << Math.floor(cell / size);
    columns |= 1 << (cell % size);
  }
  return house >= 2 * size && bitCount(rows & columns) < size;
}

/** The rule that says what a clue means, unless clues count the buildings seen. */
export function clueRuleOf({ reader }: Board): string | undefined {
  return RULES.find((rule) => rule.clues?.reader === reader)?.id;
}

/** A cell's houses, and its column even where that is not to be filled: what stands there excludes as well. */
export function housesInSight({ size, geometry }: Board, cell: number): House[] {
  const houses = geometry.housesOfCell[cell].map((house) => geometry.houses[house]);
  if (houses.some(({ kind }) => kind === 'column')) return houses;
  return [...houses, { kind: 'column', index: cell % size, cells: stripCells(size, 'top', cell % size) }];
}

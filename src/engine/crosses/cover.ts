// Finds a few rows and columns that hold all that a board asks beyond a Latin square.
import type { House } from '../../data/house.ts';
import { lowBits } from '../../model/bits.ts';
import type { Board } from '../../model/board.ts';
import type { RankMap } from './maps.ts';

export const MOST_LINES = 4;
const SIZES = { least: 4, most: 8 };

/** It has no more columns than rows: where it would, the two change names. */
export interface Cover {
  rows: House[];
  columns: House[];
}

function liesIn(cells: readonly number[], line: House): boolean {
  return cells.every((cell) => line.cells.includes(cell));
}

/** Every way to add lines to those `chosen` until each group of cells lies in one. */
function* covers(board: Board, groups: readonly (readonly number[])[], chosen: House[]): Generator<Cover> {
  if (chosen.length > MOST_LINES) return;
  const left = groups.find((cells) => !chosen.some((line) => liesIn(cells, line)));
  if (!left) {
    const [rows, columns] = ['row', 'column']
      .map((kind) => chosen.filter((line) => line.kind === kind))
      .sort((a, b) => b.length - a.length);
    yield { rows, columns };
    return;
  }
  for (const house of board.geometry.housesOfCell[left[0]]) {
    const line = board.geometry.houses[house];
    if (liesIn(left, line)) yield* covers(board, groups, [...chosen, line]);
  }
}

/** The cover that is least work. There is none of a board with other houses or several parks, or that asks nothing. */
export function coverOf(board: Board): Cover | undefined {
  const { size, geometry, lines, constraints, candidates, rankCount } = board;
  const isLatin = geometry.houses.length === 2 * size && rankCount === size;
  if (!isLatin || size < SIZES.least || size > SIZES.most || lines.length > MOST_LINES) return undefined;
  const narrowed = candidates.flatMap((mask, cell) => (mask === lowBits(rankCount) ? [] : [[cell]]));
  const groups = [...[...lines, ...constraints].map(({ cells }) => cells), ...narrowed];
  if (groups.length === 0) return undefined;
  return [...covers(board, groups, [])].sort(
    (a, b) => a.rows.length - b.rows.length || a.columns.length - b.columns.length,
  )[0];
}

/** What is seen of `ranks` from the position `first`, going in steps of `step`. */
function totalSeen({ weights }: Board, ranks: RankMap, first: number, step: number): number {
  let total = 0;
  for (let at = first, tallest = -1; at >= 0 && at < ranks.length; at += step) {
    if (ranks[at] < tallest) continue;
    tallest = ranks[at];
    total += weights[tallest];
  }
  return total;
}

/** Those of the permutations that meet all that lies in the line. */
export function fillingsOf(board: Board, line: House, permutations: readonly RankMap[]): RankMap[] {
  const { cells } = line;
  const { front = 0, back = 0 } = board.lines.find((clued) => clued.cells === cells) ?? {};
  const constraints = board.constraints.filter((constraint) => liesIn(constraint.cells, line));
  const masks = [...board.candidates];
  const kept = new Int32Array(cells.length);
  return permutations.filter((ranks) => {
    if (front > 0 && totalSeen(board, ranks, 0, 1) !== front) return false;
    if (back > 0 && totalSeen(board, ranks, ranks.length - 1, -1) !== back) return false;
    for (let at = 0; at < cells.length; at++) {
      masks[cells[at]] = board.candidates[cells[at]] & (1 << ranks[at]);
      if (masks[cells[at]] === 0) return false;
    }
    return constraints.every((constraint) => constraint.filter(masks, kept));
  });
}

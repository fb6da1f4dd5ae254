// The areas whose total is known: some houses that do not overlap.
import { isBlock } from '../../../explain/core/sites.ts';
import type { Board } from '../../../model/board.ts';
import type { Geometry } from '../../../model/geometry.ts';

export interface Area {
  houses: number[];
  cells: number[];
}

const MOST_BLOCKS = 3;

/** Runs of neighbouring rows, and of columns. */
function runsOf(size: number): number[][] {
  const runs: number[][] = [];
  for (let length = 2; length < size; length++) {
    for (let first = 0; first + length <= size; first++) {
      const rows = Array.from({ length }, (_, at) => first + at);
      runs.push(
        rows,
        rows.map((row) => size + row),
      );
    }
  }
  return runs;
}

/** Boxes or regions of one kind that hang together. */
function clustersOf(board: Board): number[][] {
  const { size, geometry } = board;
  const { houses } = geometry;
  const blocks = [...houses.keys()].filter((house) => isBlock(board, house));
  const areNeighbours = (a: number, b: number): boolean =>
    Math.abs(a - b) === size || (Math.abs(a - b) === 1 && Math.max(a, b) % size !== 0);
  const neighbours = houses.map((one, house) =>
    (blocks.includes(house) ? blocks : []).filter(
      (other) =>
        houses[other].kind === one.kind &&
        one.cells.some((a) => houses[other].cells.some((b) => areNeighbours(a, b))),
    ),
  );
  const clusters = new Map(blocks.map((block) => [String(block), [block]]));
  for (const cluster of clusters.values()) {
    for (const next of cluster.length < MOST_BLOCKS ? cluster.flatMap((block) => neighbours[block]) : []) {
      const larger = [...new Set([...cluster, next])].sort((a, b) => a - b);
      if (!clusters.has(String(larger))) clusters.set(String(larger), larger);
    }
  }
  return [...clusters.values()].filter((cluster) => cluster.length > 1);
}

const known = new WeakMap<Geometry, Area[]>();

/** The smallest first. */
export function areasOf(board: Board): Area[] {
  const { size, geometry } = board;
  const areas =
    known.get(geometry) ??
    [...geometry.houses.map((_, house) => [house]), ...runsOf(size), ...clustersOf(board)]
      .sort((a, b) => a.length - b.length)
      .map((houses) => ({ houses, cells: houses.flatMap((house) => geometry.houses[house].cells) }));
  known.set(geometry, areas);
  return areas;
}

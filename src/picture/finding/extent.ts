// A lattice may lack cells that are blurred or scribbled on, and run on into the clues or a second grid. The grid
// is a square of it, in which the cells have four sides and around which they do not.
import { median, range, sum } from '../numbers.ts';
import type { Placement } from '../projection.ts';
import type { Pyramid } from '../pyramid.ts';
import { LARGEST_SIZE } from '../types.ts';
import { fitMembers, type Lattice } from './lattice.ts';
import { profileOf, sharpnessOf } from './lines.ts';

/** A square of a lattice. */
interface Extent {
  col: number;
  row: number;
  size: number;
  /** Each of its cells adds up to 1 for looking like one, and takes up to 1 for not. */
  score: number;
}

export interface Candidate extends Placement {
  /** From 0 to 1: how surely it is all cells. */
  quality: number;
  /** How many tiles bear it out, and how well. */
  support: number;
  /** It is a piece of a lattice that is too large to read. */
  isPart: boolean;
}

const MARGIN = 3;

function scoredSquares(pyramid: Pyramid, { members, project, fill }: Lattice): Extent[] {
  const [cols, rows] = [members.map(({ col }) => col), members.map(({ row }) => row)];
  const [left, top] = [Math.min(...cols) - MARGIN, Math.min(...rows) - MARGIN];
  const [width, height] = [Math.max(...cols) + MARGIN + 1 - left, Math.max(...rows) + MARGIN + 1 - top];
  const reach = Math.max(0.25, (1 - fill) / 2 + 0.12);
  const [lefts, tops] = (['left', 'top'] as const).map((side) =>
    range(height + 1).map((y) =>
      range(width + 1).map((x) => sharpnessOf(profileOf(pyramid, project, [left + x, top + y], side, reach))),
    ),
  );
  const enclosure = (x: number, y: number): number => {
    const [weakest, next] = [lefts[y][x], lefts[y][x + 1], tops[y][x], tops[y + 1][x]].sort((a, b) => a - b);
    return Math.sqrt(weakest * next);
  };
  const usual = Math.max(1, median(members.map(({ col, row }) => enclosure(col - left, row - top))));
  const scores = range(height).map((y) =>
    range(width).map((x) => Math.min(0.7, (3 * enclosure(x, y)) / usual - 1)),
  );
  for (const { col, row } of members) scores[row - top][col - left] = 1;

  const squares: Extent[] = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      for (let size = 1, score = 0; size <= Math.min(width - x, height - y); size++) {
        const last = size - 1;
        for (let at = 0; at < last; at++) score += scores[y + last][x + at] + scores[y + at][x + last];
        score += scores[y + last][x + last];
        if (size >= 3) squares.push({ col: left + x, row: top + y, size, score });
      }
    }
  }
  return squares;
}

function placed(lattice: Lattice, extent: Extent, whole: Extent): Candidate[] {
  const { size, score } = extent;
  const inside = lattice.members
    .map(({ col, row, tile }) => ({ col: col - extent.col, row: row - extent.row, tile }))
    .filter(({ col, row }) => Math.min(col, row) >= 0 && Math.max(col, row) < size);
  if (new Set(inside.map(({ col }) => col)).size < 2 || new Set(inside.map(({ row }) => row)).size < 2)
    return [];
  const project = fitMembers(inside);
  const quality = score / size ** 2;
  const support = quality * sum(inside.map(({ tile }) => tile.votes));
  const isPart = whole.size > LARGEST_SIZE && whole.score > 0.9 * whole.size ** 2;
  const grid = { size, project, fill: lattice.fill, quality, support, isPart };
  // Where only the thick lines of a Sudoku show, its boxes are the tiles.
  if (size === 3) return [{ ...grid, size: 9, project: (x, y) => project(x / 3, y / 3), fill: 1 }];
  return size <= LARGEST_SIZE ? [grid] : [];
}

/** The grids that the lattice may be, the likeliest first. */
export function gridsOf(pyramid: Pyramid, lattice: Lattice): Candidate[] {
  const squares = scoredSquares(pyramid, lattice).sort((a, b) => b.score - a.score);
  const [whole] = squares;
  if (!whole || whole.score < 0.3 * whole.size ** 2) return [];
  const bestOfSize = (size: number): Extent | undefined => squares.find((square) => square.size === size);
  // Clues may stand in cells of their own, all round the grid.
  const inner = squares.find(
    ({ col, row, size }) =>
      size === whole.size - 2 && size > 3 && col === whole.col + 1 && row === whole.row + 1,
  );
  const larger = [1, 2].map((more) => bestOfSize(whole.size + more));
  const smaller = [1, 2].map((less) => bestOfSize(whole.size - less));
  const shifted = squares.filter(({ size }) => size === Math.min(whole.size, LARGEST_SIZE)).slice(0, 3);
  const isNearlyAsGood = (square: Extent | undefined): boolean => (square?.score ?? 0) > 0.75 * whole.score;
  const extents = [
    whole,
    ...larger.filter(isNearlyAsGood),
    inner,
    ...smaller,
    ...shifted.filter(isNearlyAsGood),
  ];
  return [...new Set(extents)].flatMap((extent) => (extent ? placed(lattice, extent, whole) : []));
}

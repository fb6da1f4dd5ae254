// Finds where in a picture there may be a puzzle's grid.
import { mean, median, range, sum } from '../numbers.ts';
import { cornersOf, cross, projectionBetween } from '../projection.ts';
import type { Pyramid } from '../pyramid.ts';
import { type Corners, LARGEST_SIZE, type Point, SMALLEST_SIZE } from '../types.ts';
import { type Candidate, gridsOf } from './extent.ts';
import { findLattices, type Lattice } from './lattice.ts';
import { profileOf, sharpnessOf } from './lines.ts';
import { findTiles, merged, type Tile } from './tiles.ts';

/** The search starts at the first level with no more pixels than this. */
const USUAL_PIXELS = 1_300_000;
const MOST_PIXELS = 4_000_000;
const MOST_LATTICES = 10;
const MOST_RIVALS = 7;

/** Large cells count, and so do many and clear ones. */
function weightOf({ members }: Lattice): number {
  return sum(members.map(({ tile }) => tile.votes * tile.side));
}

function middleOf({ size, project }: Candidate): Point {
  return project(size / 2, size / 2);
}

function covers(grid: Candidate, { x, y }: Point): boolean {
  return cornersOf(grid).every((a, at, corners) => {
    const b = corners[(at + 1) % 4];
    return cross({ x: b.x - a.x, y: b.y - a.y }, { x: x - a.x, y: y - a.y }) > 0;
  });
}

function isSameGrid(a: Candidate, b: Candidate): boolean {
  const [own, other] = [cornersOf(a), cornersOf(b)];
  const gap = (from: Point, to: Point): number => Math.hypot(from.x - to.x, from.y - to.y);
  const cell = gap(own[0], own[1]) / a.size;
  return a.size === b.size && own.every((corner, at) => gap(corner, other[at]) < 0.3 * cell);
}

/** The main grid is large, complete and near the middle. */
function prominenceOf(pyramid: Pyramid, grid: Candidate): number {
  const { width, height } = pyramid.levels[0];
  const [a, b, c, d] = cornersOf(grid);
  const area = cross({ x: c.x - a.x, y: c.y - a.y }, { x: d.x - b.x, y: d.y - b.y });
  const { x, y } = middleOf(grid);
  return area * grid.quality * (1 - Math.hypot(x / width - 0.5, y / height - 0.5));
}

/** Lattices that overlap are rival accounts of one grid. The best supported leads, and the others' best come next. */
function gridsAmong(pyramid: Pyramid, tiles: readonly Tile[]): Candidate[][] {
  const accounts = findLattices(merged(tiles))
    .sort((a, b) => weightOf(b) - weightOf(a))
    .slice(0, MOST_LATTICES)
    .map((lattice) => gridsOf(pyramid, lattice))
    .filter((grids) => grids.length > 0)
    .sort(([a], [b]) => b.support - a.support);
  const groups: Candidate[][][] = [];
  for (const account of accounts) {
    const [grid] = account;
    const group = groups.find(
      ([[leader]]) => covers(leader, middleOf(grid)) || covers(grid, middleOf(leader)),
    );
    if (group) group.push(account);
    else groups.push([account]);
  }
  return groups
    .map(([leading, ...others]) =>
      [...leading.slice(0, 4), ...others.map(([grid]) => grid), ...leading.slice(4), ...others.flat()]
        .filter((grid, at, all) => !all.slice(0, at).some((earlier) => isSameGrid(earlier, grid)))
        .slice(0, MOST_RIVALS),
    )
    .sort(([a], [b]) => prominenceOf(pyramid, b) - prominenceOf(pyramid, a));
}

/** For each grid, the main one first, the ways in which it may lie. Finer detail is searched only if need be. */
export function* findGrids(pyramid: Pyramid): Generator<Candidate[]> {
  const { levels } = pyramid;
  const pixelsAt = (depth: number): number => levels[depth].width * levels[depth].height;
  const tilesAt = (depth: number): Tile[] => (levels[depth] ? findTiles(levels[depth], 2 ** depth) : []);
  const depth = levels.findIndex((_, at) => pixelsAt(at) <= USUAL_PIXELS);
  if (depth < 0) return;
  yield* gridsAmong(pyramid, [depth, depth + 1, depth + 2].flatMap(tilesAt));
  if (depth > 0 && pixelsAt(depth - 1) <= MOST_PIXELS) yield* gridsAmong(pyramid, tilesAt(depth - 1));
}

/** The grid between corners that a person has shown: of the size whose inner lines are all there, unless it is given. */
export function gridsBetween(pyramid: Pyramid, corners: Corners, size: number | undefined): Candidate[] {
  const sizes = size ? [size] : range(LARGEST_SIZE + 1).slice(SMALLEST_SIZE);
  const grids = sizes.map((size) => {
    const project = projectionBetween(corners, size);
    const lineAt = (line: number, side: 'left' | 'top'): number =>
      median(
        range(size).map((at) =>
          sharpnessOf(profileOf(pyramid, project, side === 'left' ? [line, at] : [at, line], side, 0.22)),
        ),
      );
    const lines = range(size - 1).flatMap((line) => [lineAt(line + 1, 'left'), lineAt(line + 1, 'top')]);
    // Every line of a 4×4 is one of an 8×8 too, so of two sizes that fit the larger wins.
    const support = mean(lines.map((sharpness) => Math.log(sharpness + 0.5))) + 0.05 * size;
    return { size, project, fill: 1, isPart: false, quality: 1, support };
  });
  return grids.sort((a, b) => b.support - a.support).slice(0, 3);
}

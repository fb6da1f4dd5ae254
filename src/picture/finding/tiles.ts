// A tile is a walled-in area with the shape of a cell: a square seen from some angle, a rounded one or a disc.
import { isNear } from '../numbers.ts';
import type { Pixels, Point } from '../types.ts';
import { wallMasks } from './walls.ts';

export interface Tile extends Point {
  /** The root of its area. */
  side: number;
  /** How many of the masks show it. */
  votes: number;
}

const SMALLEST_SIDE = 8;

/** Stretches of open pixels within a row, each with the first stretch of the area that it belongs to. */
interface Runs {
  rows: number[];
  starts: number[];
  ends: number[];
  areas: number[];
}

function runsOf(walls: Uint8Array, width: number): Runs {
  const runs: Runs = { rows: [], starts: [], ends: [], areas: [] };
  const { rows, starts, ends, areas } = runs;
  const areaOf = (run: number): number => {
    let at = run;
    while (areas[at] !== at) at = areas[at] = areas[areas[at]];
    return at;
  };
  for (let y = 0, upper = 0; y * width < walls.length; y++) {
    const firstInRow = rows.length;
    for (let x = 0, row = y * width; x < width; x++) {
      if (walls[row + x]) continue;
      const start = x;
      while (x < width && !walls[row + x]) x++;
      const run = rows.push(y) - 1;
      starts.push(start);
      ends.push(x);
      areas.push(run);
      while (upper < firstInRow && ends[upper] <= start) upper++;
      for (let touched = upper; touched < firstInRow && starts[touched] < x; touched++) {
        const a = areaOf(touched);
        const b = areaOf(run);
        areas[Math.max(a, b)] = Math.min(a, b);
      }
    }
    upper = firstInRow;
  }
  for (let run = 0; run < areas.length; run++) areas[run] = areas[areas[run]];
  return runs;
}

/** Adds a point to one side of a convex hull, and drops those that it makes needless. */
function extend(chain: Point[], x: number, y: number, sign: number): void {
  while (chain.length >= 2) {
    const a = chain[chain.length - 2];
    const b = chain[chain.length - 1];
    if (sign * ((b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x)) > 0) break;
    chain.pop();
  }
  chain.push({ x, y });
}

/**
 * The hull is judged, since a digit that touches a wall bites into the area. Its moments tell its shape from any
 * angle: area / (12 √det) is 1 for every parallelogram, 1.05 for every ellipse and 0.87 for every triangle.
 */
function tileOf(hull: readonly Point[], pixels: number): Tile | undefined {
  let [area, x, y, xx, xy, yy] = [0, 0, 0, 0, 0, 0];
  for (let at = 0; at < hull.length; at++) {
    const a = hull[at];
    const b = hull[(at + 1) % hull.length];
    const part = (a.x * b.y - b.x * a.y) / 2;
    area += part;
    x += (part * (a.x + b.x)) / 3;
    y += (part * (a.y + b.y)) / 3;
    xx += (part * (a.x * a.x + a.x * b.x + b.x * b.x)) / 6;
    yy += (part * (a.y * a.y + a.y * b.y + b.y * b.y)) / 6;
    xy += (part * (2 * a.x * a.y + a.x * b.y + b.x * a.y + 2 * b.x * b.y)) / 12;
  }
  [x, y] = [x / area, y / area];
  [xx, xy, yy] = [xx / area - x * x, xy / area - x * y, yy / area - y * y];
  const spread = Math.sqrt(xx * yy - xy * xy);
  const isCell = pixels > 0.5 * area && area > 0.975 * 12 * spread && xx + yy < 2.55 * spread;
  return isCell ? { x, y, side: Math.sqrt(area), votes: 1 } : undefined;
}

function hullOf({ rows, starts, ends }: Runs, first: number, following: Int32Array): Point[] {
  const [left, right]: Point[][] = [[], []];
  let [run, row] = [first, -1];
  do {
    const next = following[run];
    if (rows[run] !== row) extend(left, starts[run], rows[run] + 0.5, -1);
    row = rows[run];
    if (next === 0 || rows[next] !== row) extend(right, ends[run], row + 0.5, 1);
    run = next;
  } while (run !== 0);
  return right.concat(left.reverse());
}

function tilesOfMask(walls: Uint8Array, width: number): Tile[] {
  const runs = runsOf(walls, width);
  const { rows, starts, ends, areas } = runs;
  const pixels = new Int32Array(rows.length);
  for (let run = 0; run < rows.length; run++) pixels[areas[run]] += ends[run] - starts[run];
  // Each run links to the next of its area.
  const following = new Int32Array(rows.length);
  const latest = new Int32Array(rows.length);
  for (let run = 0; run < rows.length; run++) {
    if (areas[run] !== run) following[latest[areas[run]]] = run;
    latest[areas[run]] = run;
  }
  const tiles: Tile[] = [];
  for (let area = 0; area < rows.length; area++) {
    if (pixels[area] < SMALLEST_SIDE ** 2 || pixels[area] > walls.length / 9) continue;
    // Most areas of a photo are ragged, which shows without a hull.
    if (pixels[area] < 0.2 * (rows[latest[area]] - rows[area]) ** 2) continue;
    const tile = tileOf(hullOf(runs, area, following), pixels[area]);
    if (tile) tiles.push(tile);
  }
  return tiles;
}

/** The tiles of one level of the pyramid, which is `scale` times smaller than the picture. */
export function findTiles(level: Pixels, scale: number): Tile[] {
  const tiles: Tile[] = [];
  for (const walls of wallMasks(level)) {
    for (const { x, y, side, votes } of tilesOfMask(walls, level.width)) {
      tiles.push({ x: x * scale, y: y * scale, side: side * scale, votes });
    }
  }
  return tiles;
}

/** One tile for those that several masks show. The best attested come first. */
export function merged(tiles: readonly Tile[]): Tile[] {
  const kept: Tile[] = [];
  for (const tile of tiles.toSorted((a, b) => a.y - b.y)) {
    const reach = 0.15 * tile.side;
    let twin: Tile | undefined;
    for (let at = kept.length - 1; !twin && at >= 0 && kept[at].y > tile.y - 2 * reach; at--) {
      const { x, y, side } = kept[at];
      if (Math.hypot(x - tile.x, y - tile.y) < reach && isNear(side, tile.side, 1.3)) twin = kept[at];
    }
    if (!twin) kept.push({ ...tile });
    else {
      twin.votes++;
      for (const key of ['x', 'y', 'side'] as const) twin[key] += (tile[key] - twin[key]) / twin.votes;
    }
  }
  return kept.sort((a, b) => b.votes - a.votes || b.side - a.side);
}

// Tiles that repeat in two directions are a lattice. It grows from three of them, and is refitted as it grows, so
// that it follows a perspective or a fold and steps over cells that were not found.
import { best, isNear, median } from '../numbers.ts';
import { type Anchor, cross, fitBentPaper, type Projection, patchAt } from '../projection.ts';
import type { Point } from '../types.ts';
import type { Tile } from './tiles.ts';

export interface Member {
  col: number;
  row: number;
  tile: Tile;
}

export interface Lattice {
  members: Member[];
  /** The cell in column c and row r has its middle at (c + 0.5, r + 0.5). */
  project: Projection;
  fill: number;
}

/** These bound the work on graph paper or a woven cloth. */
const MOST_TILES = 1500;
const MOST_SEEDS = 80;
const FURTHEST = 13;
const FEWEST_MEMBERS = 6;

const minus = (a: Point, b: Point): Point => ({ x: a.x - b.x, y: a.y - b.y });
const lengthOf = ({ x, y }: Point): number => Math.sqrt(x * x + y * y);

export function fitMembers(members: readonly Member[]): Projection {
  return fitBentPaper(members.map(({ col, row, tile }): Anchor => [{ x: col + 0.5, y: row + 0.5 }, tile]));
}

/** The seed with its nearest neighbours in two directions. Columns run as nearly left to right as they can. */
function startOf(seed: Tile, alike: readonly Tile[]): Member[] | undefined {
  const neighbours = alike
    .map((tile) => ({ tile, step: minus(tile, seed), length: lengthOf(minus(tile, seed)) }))
    .filter(
      ({ tile, length }) =>
        length > 0.68 * seed.side && length < 2.1 * seed.side && isNear(tile.side, seed.side, 1.25),
    )
    .sort((a, b) => a.length - b.length);
  const [first] = neighbours;
  const second = neighbours.find(
    ({ step, length }) =>
      length < 1.9 * first.length && Math.abs(cross(first.step, step)) > 0.85 * length * first.length,
  );
  if (!second) return undefined;
  const isLevel = Math.abs(first.step.x) / first.length > Math.abs(second.step.x) / second.length;
  const [across, down] = isLevel ? [first, second] : [second, first];
  const col = Math.sign(across.step.x);
  return [
    { col: 0, row: 0, tile: seed },
    { col, row: 0, tile: across.tile },
    { col: 0, row: col * Math.sign(cross(across.step, down.step)), tile: down.tile },
  ];
}

function fillOf(project: Projection, { col, row, tile }: Member): number {
  const { across, down } = patchAt(project, col + 0.5, row + 0.5, 1);
  return tile.side / Math.sqrt(Math.abs(cross(across, down)));
}

function tileAt(lattice: Lattice, col: number, row: number, tiles: readonly Tile[]): Tile | undefined {
  const { middle, across, down } = patchAt(lattice.project, col + 0.5, row + 0.5, 1);
  const area = cross(across, down);
  const side = Math.sqrt(area) * lattice.fill;
  const missOf = (tile: Tile): number => {
    const off = minus(tile, middle);
    return Math.max(Math.abs(cross(off, down)), Math.abs(cross(across, off))) / area;
  };
  const fitting = tiles.filter(
    (tile) => Math.abs(tile.x - middle.x) < side && isNear(tile.side, side, 1.25) && missOf(tile) < 0.2,
  );
  return best(fitting, (tile) => -missOf(tile));
}

function grown(start: Member[], tiles: readonly Tile[]): Lattice {
  const members = [...start];
  const keyOf = (col: number, row: number): number => col * 64 + row;
  const taken = new Set(members.map(({ col, row }) => keyOf(col, row)));
  for (let reach = 1; ; ) {
    const project = fitMembers(members);
    const lattice = { members, project, fill: median(members.map((member) => fillOf(project, member))) };
    const tried = new Set(taken);
    const known = members.length;
    for (const member of members.slice()) {
      for (let row = member.row - reach; row <= member.row + reach; row++) {
        for (let col = member.col - reach; col <= member.col + reach; col++) {
          if (tried.has(keyOf(col, row)) || Math.max(Math.abs(col), Math.abs(row)) > FURTHEST) continue;
          tried.add(keyOf(col, row));
          const tile = tileAt(lattice, col, row, tiles);
          if (!tile) continue;
          members.push({ col, row, tile });
          taken.add(keyOf(col, row));
        }
      }
    }
    if (members.length === known && (reach === 2 || known < 4)) return lattice;
    reach = members.length === known ? 2 : 1;
  }
}

export function findLattices(found: readonly Tile[]): Lattice[] {
  const tiles = found.slice(0, MOST_TILES);
  const lattices: Lattice[] = [];
  const used = new Set<Tile>();
  let seeds = 0;
  for (const seed of tiles) {
    if (used.has(seed)) continue;
    const alike = tiles.filter((tile) => isNear(tile.side, seed.side, 1.8));
    const start = startOf(seed, alike);
    if (!start) continue;
    if (++seeds > MOST_SEEDS) break;
    const lattice = grown(start, alike);
    if (lattice.members.length < FEWEST_MEMBERS) continue;
    lattices.push(lattice);
    // Masks with thicker walls show the same cells smaller. They would only grow the same lattice again.
    const isDense = lattice.members.length >= 16 && lattice.fill > 0.75;
    const isTwin = (a: Tile, b: Tile): boolean =>
      a === b || (isDense && Math.abs(a.x - b.x) + Math.abs(a.y - b.y) < 0.15 * b.side);
    for (const tile of alike) if (lattice.members.some((member) => isTwin(tile, member.tile))) used.add(tile);
  }
  return lattices;
}

// What stands on a lot. Colour follows height and a ledge marks each unit, so heights can be read without labels.
import {
  BoxGeometry,
  type BufferGeometry,
  EdgesGeometry,
  Group,
  LineDashedMaterial,
  LineSegments,
  Mesh,
  MeshBasicMaterial,
  type Object3D,
} from 'three';
import { tallestHeight } from '../../../data/puzzle.ts';
import { Random } from '../../../model/random.ts';
import { type Point, BUILDING_WIDTH as WIDTH } from '../plan.ts';
import { wallColour } from '../wall-colour.ts';
import { FACADE_TILES, facadeMaterial, STYLE_COUNT } from './facades.ts';
import { block, column, cone, solids, tree } from './shapes.ts';
import type { Site } from './site.ts';

const STONE = '#f4efe4';
const VARIETIES = 3;

function wallGeometry(height: number, storey: number, variety: number): BoxGeometry {
  const geometry = new BoxGeometry(WIDTH, height * storey, WIDTH).translate(0, (height * storey) / 2, 0);
  const { uv } = geometry.attributes;
  for (let vertex = 0; vertex < uv.count; vertex++) {
    const face = Math.floor(vertex / 4);
    const [u, v] = [uv.getX(vertex) + face + variety, uv.getY(vertex) * height + height + face];
    uv.setXY(vertex, u / FACADE_TILES, v / FACADE_TILES);
  }
  return geometry;
}

/** Kept low and off the middle, so that no roof looks like one more unit of height. */
function rooftop(random: Random, variety: number, top: number, isTallest: boolean): BufferGeometry[] {
  if (isTallest) {
    return [
      block([0.3, 0.05, 0.3], STONE, [0, top, 0]),
      block([0.18, 0.05, 0.18], '#c3cad6', [0, top + 0.05, 0]),
      column(0.008, 0.26, '#e5e9f0', [0.19, top, -0.19]),
      column(0.016, 0.03, '#ff5a4d', [0.19, top + 0.26, -0.19]),
    ];
  }
  if (variety === 0) {
    return [
      column(0.06, 0.09, '#a9795a', [-0.13, top, -0.12]),
      cone(0.072, 0.04, '#6f5343', [-0.13, top + 0.09, -0.12]),
      block([0.16, 0.045, 0.11], '#d5d9df', [0.1, top, 0.13]),
    ];
  }
  if (variety === 1) {
    const shrubs = tree(random, [0, 0, 0]).map((part) =>
      part.scale(0.5, 0.5, 0.5).translate(0.14, top, -0.13),
    );
    return [block([0.44, 0.012, 0.44], '#7db564', [0, top, 0]), ...shrubs];
  }
  const panels = [-0.14, -0.02].map((z) => block([0.36, 0.018, 0.09], '#35507e', [0, top, z]));
  return [...panels, block([0.13, 0.06, 0.13], STONE, [-0.12, top, 0.14])];
}

function trim({ puzzle, storey }: Site, height: number, variety: number, wall: string): BufferGeometry[] {
  const top = height * storey;
  const [outer, rim] = [WIDTH + 0.03, WIDTH / 2];
  const ledges = Array.from({ length: height }, (_, level) =>
    block([WIDTH + 0.02, 0.022, WIDTH + 0.02], STONE, [0, level * storey - 0.006, 0]),
  );
  const parapets = [-rim, rim].flatMap((offset) => [
    block([outer, 0.05, 0.03], STONE, [0, top - 0.015, offset]),
    block([0.03, 0.05, outer], STONE, [offset, top - 0.015, 0]),
  ]);
  return [
    ...ledges,
    ...parapets,
    block([WIDTH, 0.008, WIDTH], wall, [0, top, 0]),
    block([0.12, 0.13, WIDTH + 0.012], '#33404f', [0, 0, 0]),
    block([0.2, 0.016, WIDTH + 0.11], STONE, [0, 0.13, 0]),
    ...rooftop(new Random(height), variety, top + 0.008, height === tallestHeight(puzzle)),
  ];
}

export function building(site: Site, height: number, lot: number): Object3D {
  const { puzzle, storey, resources } = site;
  const random = new Random(lot);
  const variety = random.below(VARIETIES);
  const rank = (height - 1) / Math.max(1, tallestHeight(puzzle) - 1);
  const wall = wallColour(puzzle, height, site.isNight);
  const style = Math.round(rank * (STYLE_COUNT - VARIETIES)) + variety;
  const walls = new Mesh(
    resources.get(`walls ${height} ${variety}`, () => wallGeometry(height, storey, variety)),
    facadeMaterial(site, style, wall),
  );
  walls.castShadow = walls.receiveShadow = true;
  const details = solids(site, `trim ${height} ${variety}`, () => trim(site, height, variety, wall));
  return new Group().add(walls, details).rotateY((random.below(4) * Math.PI) / 2);
}

/** A hidden building: glass with a dashed outline. */
export function ghost({ storey, resources, isNight }: Site, height: number): Object3D {
  const color = isNight ? '#dbe6ff' : '#27364d';
  const shape = resources.get(`ghost ${height}`, () => wallGeometry(height, storey, 0));
  const glass = resources.get(
    'glass',
    () => new MeshBasicMaterial({ color, transparent: true, opacity: 0.2, depthWrite: false }),
  );
  const outline = new LineSegments(
    resources.get(`outline ${height}`, () => new EdgesGeometry(shape)),
    resources.get('dashes', () => new LineDashedMaterial({ color, dashSize: 0.06, gapSize: 0.04 })),
  );
  return new Group().add(new Mesh(shape, glass), outline.computeLineDistances());
}

export function park(site: Site, lot: number): Object3D {
  const variety = new Random(lot).below(VARIETIES);
  const spots: Point[] = [
    [-0.2, 0.02, -0.2],
    [0.21, 0.02, -0.18],
    [-0.19, 0.02, 0.21],
    [0.2, 0.02, 0.2],
  ];
  return solids(site, `park ${variety}`, () => {
    const random = new Random(variety);
    return [
      block([0.68, 0.02, 0.68], '#7fbd66', [0, 0, 0]),
      block([0.68, 0.023, 0.07], '#eadcb8', [0, 0, 0]),
      block([0.07, 0.023, 0.68], '#eadcb8', [0, 0, 0]),
      column(0.11, 0.035, STONE, [0, 0, 0]),
      column(0.09, 0.04, '#63b7e3', [0, 0, 0]),
      ...spots.flatMap((spot) => tree(random, spot)),
    ];
  });
}

// The island under the buildings: streets, pavements, the green belt, and the light that falls on it all.
import {
  type BufferGeometry,
  DirectionalLight,
  Group,
  HemisphereLight,
  type Light,
  Mesh,
  MeshLambertMaterial,
  type Object3D,
  PlaneGeometry,
} from 'three';
import { listClues } from '../../../data/puzzle.ts';
import { cellAt } from '../../../model/geometry.ts';
import { Random } from '../../../model/random.ts';
import type { Ornaments } from '../../../render/ornament.ts';
import { cluePoint, lotPoint, MARGIN, type Point } from '../plan.ts';
import { block, column, solids, tree } from './shapes.ts';
import type { Site } from './site.ts';

export const PAVEMENT_HEIGHT = 0.025;

const PAVEMENT_WIDTH = 0.74;
const ROAD_WIDTH = 1 - PAVEMENT_WIDTH;
const GRASS = '#8cc271';
const WATER = '#4fb0e0';
const CARS = ['#e4572e', '#f6c445', '#f4f1ea', '#3d7dd8', '#f6c445'];

/** Whether a wall of the rules runs along this street beside this lot. Street `at` lies before row or column `at`. */
function isCanal({ walls }: Ornaments, axis: number, at: number, lot: number): boolean {
  const along = 1 - axis;
  return walls.some(
    ([from, to]) => from[axis] === at && to[axis] === at && from[along] <= lot && lot < to[along],
  );
}

function paintStreets(pen: CanvasRenderingContext2D, { puzzle: { size }, ornaments }: Site): void {
  pen.fillStyle = GRASS;
  pen.fillRect(0, 0, size + 2 * MARGIN, size + 2 * MARGIN);
  pen.translate(MARGIN, MARGIN);
  for (const [colour, reach] of [
    ['#ddd8cc', ROAD_WIDTH / 2 + 0.07],
    ['#5d6572', ROAD_WIDTH / 2],
  ] as const) {
    pen.fillStyle = colour;
    pen.beginPath();
    pen.roundRect(-reach, -reach, size + 2 * reach, size + 2 * reach, reach);
    pen.fill();
  }
  pen.fillStyle = '#e9e6dc';
  // Lanes would be taken for the rules' own lines.
  for (const axis of ornaments.figures.length > 0 ? [] : [0, 1]) {
    for (let at = 0; at <= size; at++) {
      for (let lot = 0; lot < size; lot++) if (!isCanal(ornaments, axis, at, lot)) paintLanes(pen, at, lot);
    }
    // Swapping x and y draws the cross streets with the same code.
    pen.transform(0, 1, 1, 0, 0, 0);
  }
  Object.assign(pen, { strokeStyle: WATER, lineWidth: ROAD_WIDTH, lineCap: 'square' });
  for (const wall of ornaments.walls) pen.stroke(new Path2D(`M${wall.join(' ')}`));
}

function paintLanes(pen: CanvasRenderingContext2D, x: number, y: number): void {
  for (const along of [0.3, 0.46, 0.62]) pen.fillRect(x - 0.006, y + along, 0.012, 0.08);
  for (const across of [-0.1, -0.055, -0.01, 0.035, 0.08]) {
    pen.fillRect(x + across, y + 0.15, 0.022, 0.07);
    pen.fillRect(x + across, y + 0.78, 0.022, 0.07);
  }
}

function paintLamplight(pen: CanvasRenderingContext2D, size: number): void {
  pen.fillRect(0, 0, size + 2 * MARGIN, size + 2 * MARGIN);
  for (let crossing = 0; crossing < (size + 1) ** 2; crossing++) {
    const { row, col } = cellAt(size + 1, crossing);
    const [x, y] = [col + MARGIN, row + MARGIN];
    const glow = pen.createRadialGradient(x, y, 0, x, y, 0.5);
    glow.addColorStop(0, '#b9853f');
    glow.addColorStop(1, '#000');
    pen.fillStyle = glow;
    pen.fillRect(x - 0.5, y - 0.5, 1, 1);
  }
}

function streets(site: Site): Mesh {
  const { puzzle, resources, isNight } = site;
  const span = puzzle.size + 2 * MARGIN;
  const pixels = puzzle.size > 5 ? 2048 : 1024;
  const map = resources.texture('streets', { pixels, span }, (pen) => paintStreets(pen, site));
  const emissiveMap = isNight
    ? resources.texture('lamplight', { pixels: 512, span }, (pen) => paintLamplight(pen, puzzle.size))
    : null;
  const mesh = new Mesh(
    resources.get('plane', () => new PlaneGeometry(span, span).rotateX(-Math.PI / 2)),
    resources.get(
      'tarmac',
      () => new MeshLambertMaterial({ map, emissiveMap, emissive: isNight ? '#fff' : '#000' }),
    ),
  );
  mesh.receiveShadow = true;
  return mesh;
}

function pavements({ puzzle: { size }, ornaments }: Site): BufferGeometry[] {
  return Array.from({ length: size * size }, (_, lot) => {
    const paving = ornaments.shaded.includes(lot) ? '#f0b45e' : '#e4dfd3';
    const foot = lotPoint(size, cellAt(size, lot));
    return [
      block([PAVEMENT_WIDTH, PAVEMENT_HEIGHT, PAVEMENT_WIDTH], paving, foot),
      block([0.56, PAVEMENT_HEIGHT + 0.004, 0.56], '#cbbb9a', foot),
    ];
  }).flat();
}

/** Trees stand between the lines of sight, never in one. */
function greenBelt(size: number, random: Random): BufferGeometry[] {
  const spots: Point[] = [];
  for (let gap = 0; gap <= size; gap++) {
    for (const sign of [-1, 1]) {
      const outside = (): number => sign * (size / 2 + 0.4 + random.below(48) / 100);
      spots.push([gap - size / 2, 0, outside()], [outside(), 0, gap - size / 2]);
      if (gap < 2) spots.push([outside(), 0, outside()], [outside(), 0, -outside()]);
    }
  }
  return spots.flatMap((spot) => tree(random, spot));
}

function traffic({ puzzle: { size }, ornaments }: Site, random: Random): BufferGeometry[] {
  return Array.from({ length: size * 4 }, (_, car) => {
    const [axis, street] = [car % 2, random.below(size + 1)];
    if (isCanal(ornaments, axis, street, Math.floor(car / 4))) return [];
    const across = street - size / 2 + random.pick([-0.06, 0.06]);
    const along = Math.floor(car / 4) - size / 2 + (car % 4 < 2 ? 0.36 : 0.64);
    const parts = [
      block([0.06, 0.032, 0.13], random.pick(CARS), [0, 0.006, 0]),
      block([0.052, 0.024, 0.065], '#cfe2ee', [0, 0.038, 0]),
    ];
    return parts.map((part) =>
      axis === 0 ? part.translate(across, 0, along) : part.rotateY(Math.PI / 2).translate(along, 0, across),
    );
  }).flat();
}

function lights({ puzzle, isNight, resources }: Site): Light[] {
  const reach = puzzle.size * 0.8 + 2;
  const sun = resources.get('sun', () =>
    isNight ? new DirectionalLight('#b9c8ff', 1) : new DirectionalLight('#fff1d8', 1.9),
  );
  sun.position.set(-0.7 * reach, 1.5 * reach, 0.9 * reach);
  sun.castShadow = true;
  sun.shadow.mapSize.set(2048, 2048);
  sun.shadow.normalBias = 0.015;
  sun.shadow.radius = 2.5;
  Object.assign(sun.shadow.camera, {
    left: -reach,
    right: reach,
    top: reach,
    bottom: -reach,
    far: 4 * reach,
  });
  const sky = isNight
    ? new HemisphereLight('#8f9de0', '#8a6a50', 1.05)
    : new HemisphereLight('#e6f0ff', '#d9c7ab', 1.75);
  return [sun, sky];
}

export function ground(site: Site): Object3D {
  const { puzzle } = site;
  const random = new Random(puzzle.size);
  const span = puzzle.size + 2 * MARGIN;
  const furniture = solids(site, 'furniture', () => [
    block([span, 0.06, span], '#74aa5d', [0, -0.07, 0]),
    block([span - 0.06, 0.2, span - 0.06], '#a8825f', [0, -0.27, 0]),
    ...pavements(site),
    ...listClues(puzzle).map((clue) => column(0.2, 0.015, '#efe9da', cluePoint(puzzle.size, clue))),
    ...greenBelt(puzzle.size, random),
    ...traffic(site, random),
  ]);
  return new Group().add(streets(site), furniture, ...lights(site));
}

// The onlooker at a clue, and a level arrow from there to the top storey of each building that is seen.
import { type BufferGeometry, Group, Mesh, MeshBasicMaterial, type Object3D } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { BUILDING_WIDTH, CLUE_DISTANCE, cluePoint, SIDE_AZIMUTHS } from '../plan.ts';
import type { Sight } from '../sight.ts';
import { PAVEMENT_HEIGHT } from './ground.ts';
import type { Resources } from './resources.ts';
import { ball, column, cone, solids } from './shapes.ts';
import type { Site } from './site.ts';

const GOLD = '#ffb81f';
const ARROWHEAD = 0.16;

function arrow(length: number, level: number): BufferGeometry[] {
  const shaft = length - ARROWHEAD;
  const upright = [column(0.014, shaft, GOLD, [0, 0, 0]), cone(0.055, ARROWHEAD, GOLD, [0, shaft, 0])];
  return upright.map((part) => part.rotateX(-Math.PI / 2).translate(0, level, 0));
}

/** `resources` holds what belongs to this one sight. */
export function sightLine(site: Site, { clue, lots }: Sight, resources: Resources): Object3D {
  const { size } = site.puzzle;
  const onlooker = solids(site, 'onlooker', () => [
    column(0.035, 0.1, '#2f3e57', [0.1, 0.015, 0]),
    column(0.05, 0.13, '#e4572e', [0.1, 0.11, 0]),
    ball(0.045, '#f2c9a0', [0.1, 0.24, 0]),
  ]);
  const group = new Group().add(onlooker).rotateY(SIDE_AZIMUTHS[clue.side]);
  group.position.set(...cluePoint(size, clue));

  const levelOf = (height: number): number => PAVEMENT_HEIGHT + (height - 0.5) * site.storey;
  const firstWall = CLUE_DISTANCE + 0.5 - BUILDING_WIDTH / 2;
  const arrows = lots.flatMap(({ state, value }, at) =>
    state === 'seen' ? arrow(firstWall + at, levelOf(value)) : [],
  );
  if (arrows.length === 0) return group;
  const mast = column(0.009, levelOf(Math.max(...lots.map((lot) => lot.value))), GOLD, [0, 0, 0]);
  return group.add(
    new Mesh(
      resources.get('arrows', () => mergeGeometries([mast, ...arrows])),
      site.resources.get('gold', () => new MeshBasicMaterial({ vertexColors: true })),
    ),
  );
}

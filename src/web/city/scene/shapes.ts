// Small coloured solids, merged so that a whole roof or a whole wood takes one draw call.
import {
  BoxGeometry,
  BufferAttribute,
  type BufferGeometry,
  Color,
  ConeGeometry,
  CylinderGeometry,
  IcosahedronGeometry,
  Mesh,
  MeshLambertMaterial,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import type { Random } from '../../../model/random.ts';
import type { Point } from '../plan.ts';
import type { Site } from './site.ts';

const LEAVES = ['#4f9d55', '#69b05a', '#3f8a58', '#8bbd58', '#e9a0ae'];

function painted(shape: BufferGeometry, colour: string, [x, y, z]: Point): BufferGeometry {
  const geometry = shape.index ? shape.toNonIndexed() : shape;
  const rgb = new Color(colour).toArray();
  const colours = Float32Array.from(
    { length: geometry.attributes.position.count * 3 },
    (_, at) => rgb[at % 3],
  );
  return geometry.setAttribute('color', new BufferAttribute(colours, 3)).translate(x, y, z);
}

/** Like the other solids here, a block stands on `foot`. */
export function block([width, height, depth]: Point, colour: string, foot: Point): BufferGeometry {
  return painted(new BoxGeometry(width, height, depth).translate(0, height / 2, 0), colour, foot);
}

export function column(radius: number, height: number, colour: string, foot: Point): BufferGeometry {
  return painted(new CylinderGeometry(radius, radius, height, 14).translate(0, height / 2, 0), colour, foot);
}

export function cone(radius: number, height: number, colour: string, foot: Point): BufferGeometry {
  return painted(new ConeGeometry(radius, height, 7).translate(0, height / 2, 0), colour, foot);
}

export function ball(radius: number, colour: string, foot: Point): BufferGeometry {
  return painted(new IcosahedronGeometry(radius, 1).translate(0, radius, 0), colour, foot);
}

export function tree(random: Random, [x, y, z]: Point): BufferGeometry[] {
  const radius = 0.075 + random.below(40) / 1000;
  const crownFoot: Point = [x, y + 0.06, z];
  const crown =
    random.below(4) === 0
      ? cone(radius, radius * 2.8, '#357a52', crownFoot)
      : ball(radius, random.pick(LEAVES), crownFoot);
  return [column(0.014, 0.09, '#7a5a40', [x, y, z]), crown];
}

/** One mesh of the solids that `make` lists. Meshes of the same name share their geometry. */
export function solids({ resources }: Site, name: string, make: () => BufferGeometry[]): Mesh {
  const mesh = new Mesh(
    resources.get(name, () => mergeGeometries(make())),
    resources.get('solids', () => new MeshLambertMaterial({ vertexColors: true, flatShading: true })),
  );
  mesh.castShadow = mesh.receiveShadow = true;
  return mesh;
}

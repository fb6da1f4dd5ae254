// How a grid's own coordinates, in cells, lie in the picture.
import { mean, range } from './numbers.ts';
import type { Patch } from './pyramid.ts';
import type { Corners, Point } from './types.ts';

export type Projection = (x: number, y: number) => Point;

/** A point of the grid, and where it is in the picture. */
export type Anchor = [inGrid: Point, inPicture: Point];

/** A grid in the picture. Its cells fill the square from (0, 0) to (size, size). */
export interface Placement {
  size: number;
  project: Projection;
  /** How much of the way from one cell to the next the cell itself takes: less where cells stand apart. */
  fill: number;
}

/** Gauss-Jordan, on rows that end with their right-hand side. Normal equations need no pivoting. */
function solved(rows: number[][]): number[] {
  for (const [index, pivot] of rows.entries()) {
    for (const row of rows) {
      const factor = row === pivot ? 0 : row[index] / pivot[index];
      for (let at = index; at < row.length; at++) row[at] -= factor * pivot[at];
    }
  }
  return rows.map((row, index) => row[rows.length] / row[index]);
}

/** The perspective that fits best. `stiffness` holds it near a parallel view until the anchors show otherwise. */
function fitPerspective(anchors: readonly Anchor[], stiffness: number): Projection {
  const [fromX, fromY, toX, toY] = [0, 1].flatMap((end) => [
    mean(anchors.map((anchor) => anchor[end].x)),
    mean(anchors.map((anchor) => anchor[end].y)),
  ]);
  const scale =
    mean(anchors.map(([, to]) => Math.hypot(to.x - toX, to.y - toY))) /
    mean(anchors.map(([from]) => Math.hypot(from.x - fromX, from.y - fromY)));
  const normal = range(8).map((row) => range(9).map((col) => (row === col && row >= 6 ? stiffness : 0)));
  for (const [from, to] of anchors) {
    const [x, y, u, v] = [from.x - fromX, from.y - fromY, (to.x - toX) / scale, (to.y - toY) / scale];
    for (const terms of [
      [x, y, 1, 0, 0, 0, -x * u, -y * u, u],
      [0, 0, 0, x, y, 1, -x * v, -y * v, v],
    ]) {
      for (let row = 0; row < 8; row++)
        for (let col = 0; col < 9; col++) normal[row][col] += terms[row] * terms[col];
    }
  }
  const [a, b, c, d, e, f, g, h] = solved(normal);
  return (gridX, gridY) => {
    const x = gridX - fromX;
    const y = gridY - fromY;
    const zoom = scale / (g * x + h * y + 1);
    return { x: toX + (a * x + b * y + c) * zoom, y: toY + (d * x + e * y + f) * zoom };
  };
}

/** Paper bends: a perspective, shifted at each point by what it misses of the anchors around there. */
export function fitBentPaper(anchors: readonly Anchor[]): Projection {
  const flat = fitPerspective(anchors, 2);
  const misses = anchors.map(([from, to]) => {
    const { x, y } = flat(from.x, from.y);
    return { from, x: to.x - x, y: to.y - y };
  });
  return (x, y) => {
    let total = 0.002;
    let shiftX = 0;
    let shiftY = 0;
    for (const miss of misses) {
      const spread = 1 + (miss.from.x - x) * (miss.from.x - x) + (miss.from.y - y) * (miss.from.y - y);
      const weight = 1 / (spread * spread);
      total += weight;
      shiftX += weight * miss.x;
      shiftY += weight * miss.y;
    }
    const point = flat(x, y);
    return { x: point.x + shiftX / total, y: point.y + shiftY / total };
  };
}

function squareOf(size: number): Corners {
  return [
    { x: 0, y: 0 },
    { x: size, y: 0 },
    { x: size, y: size },
    { x: 0, y: size },
  ];
}

export function projectionBetween(corners: Corners, size: number): Projection {
  return fitPerspective(
    squareOf(size).map((corner, index) => [corner, corners[index]]),
    0,
  );
}

export function cornersOf({ size, project }: Placement): Corners {
  return squareOf(size).map(({ x, y }) => project(x, y)) as Corners;
}

/** The rectangle of the grid with this middle and size. */
export function patchAt(
  project: Projection,
  x: number,
  y: number,
  width: number,
  height: number = width,
): Patch {
  const [left, right, top, bottom] = [
    project(x - 0.5, y),
    project(x + 0.5, y),
    project(x, y - 0.5),
    project(x, y + 0.5),
  ];
  return {
    middle: project(x, y),
    across: { x: (right.x - left.x) * width, y: (right.y - left.y) * width },
    down: { x: (bottom.x - top.x) * height, y: (bottom.y - top.y) * height },
  };
}

export function cross(a: Point, b: Point): number {
  return a.x * b.y - a.y * b.x;
}

/** The same grid, whose top left is the corner that lies so many further on, clockwise. */
export function turned(placement: Placement, quarters: number): Placement {
  const { size, project } = placement;
  return quarters === 0
    ? placement
    : turned({ ...placement, project: (x, y) => project(size - y, x) }, quarters - 1);
}

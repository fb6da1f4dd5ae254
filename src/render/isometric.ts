// Solids seen from above one corner. Space is measured in lots: x along a row, y along a column, z up.
import type { Paint, Point, Shape } from './drawing.ts';
import { blend, type Palette } from './palette.ts';

/** The side of a lot, in drawing units. */
export const LOT: number = 64;

// Turned less than the textbook 45°, so that towers on a diagonal do not stand exactly behind each other.
const TURN = (31 * Math.PI) / 180;
const FORESHORTENING = 0.66;

export function project(x: number, y: number, z: number = 0): Point {
  const [sin, cos] = [Math.sin(TURN), Math.cos(TURN)];
  return [LOT * (x * cos - y * sin), LOT * ((x * sin + y * cos) * FORESHORTENING - z)];
}

/** A rectangle on the ground: its corners with the least and with the greatest coordinates. */
export type Plot = readonly [x0: number, y0: number, x1: number, y1: number];

export function plotAround(x: number, y: number, side: number): Plot {
  return [x - side / 2, y - side / 2, x + side / 2, y + side / 2];
}

export function flat([x0, y0, x1, y1]: Plot, z: number, paint: Paint): Shape {
  const points = [project(x0, y0, z), project(x1, y0, z), project(x1, y1, z), project(x0, y1, z)];
  return { kind: 'polygon', points, ...paint };
}

/** The two walls that face the viewer. */
type Wall = 'front' | 'side';

/** A rectangle on a wall, from one share of its width to another and from one level to another. */
function onWall([x0, y0, x1, y1]: Plot, wall: Wall, [from, to]: Point, [low, high]: Point): Point[] {
  const at = (share: number, z: number): Point =>
    wall === 'front' ? project(x0 + (x1 - x0) * share, y1, z) : project(x1, y1 + (y0 - y1) * share, z);
  return [at(from, low), at(to, low), at(to, high), at(from, high)];
}

/** `colours` are those of the roof, the front and the side. */
export function block(plot: Plot, levels: Point, colours: readonly string[], paint: Paint): Shape[] {
  return [
    { kind: 'polygon', points: onWall(plot, 'front', [0, 1], levels), fill: colours[1], ...paint },
    { kind: 'polygon', points: onWall(plot, 'side', [0, 1], levels), fill: colours[2], ...paint },
    flat(plot, levels[1], { fill: colours[0], ...paint }),
  ];
}

export function litColours(colour: string, { shadow }: Palette): string[] {
  return [colour, blend(colour, shadow, 0.24), blend(colour, shadow, 0.52)];
}

const WINDOW_SPANS: readonly Point[] = [
  [0.14, 0.32],
  [0.41, 0.59],
  [0.68, 0.86],
];

/** One row of windows to a storey, so that the height can be counted. Each wall's are a single shape. */
export function windows(plot: Plot, storeys: number, storeyHeight: number, { window }: Palette): Shape[] {
  return (['front', 'side'] as const).map((wall) => {
    const panes = Array.from({ length: storeys }, (_, storey) => {
      const levels: Point = [(storey + 0.28) * storeyHeight, (storey + 0.74) * storeyHeight];
      return WINDOW_SPANS.map((span) => onWall(plot, wall, span, levels));
    }).flat();
    const data = panes.map((pane) => `M${pane.map((point) => point.map((at) => at.toFixed(1))).join(' ')}Z`);
    return { kind: 'path', data: data.join(''), fill: window, opacity: wall === 'front' ? 0.85 : 0.5 };
  });
}

export function tree(x: number, y: number, radius: number, palette: Palette): Shape[] {
  const crown = project(x, y, 1.7 * radius);
  const edge = { stroke: blend(palette.park, palette.edge, 0.7), lineWidth: 0.8 };
  const fill = blend(palette.park, palette.shadow, 0.15);
  return [
    { kind: 'line', points: [project(x, y), crown], ...edge, lineWidth: 2 },
    { kind: 'circle', x: crown[0], y: crown[1], radius: radius * LOT, fill, ...edge },
  ];
}

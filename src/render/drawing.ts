// A picture as plain data, which the SVG and PDF writers both read. x runs right and y down.

export type Point = readonly [x: number, y: number];

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Colours are `#rrggbb`. What is left out is not painted. */
export interface Paint {
  fill?: string;
  stroke?: string;
  lineWidth?: number;
  /** The length of a dash and of a gap. */
  dash?: readonly [number, number];
  opacity?: number;
}

/** One line of text. `y` is its baseline, and `anchor` the part of it that lies at `x`. */
export interface TextShape {
  kind: 'text';
  x: number;
  y: number;
  text: string;
  size: number;
  fill: string;
  bold?: boolean;
  anchor?: 'start' | 'middle' | 'end';
}

/** Shapes in their own coordinates: scaled, perhaps turned, then moved to `x`, `y`. */
export interface Group {
  kind: 'group';
  x: number;
  y: number;
  scale: number;
  /** A quarter turn, after which text reads upwards. */
  turned?: boolean;
  shapes: Shape[];
}

export type Shape =
  | ({ kind: 'rect' } & Box & Paint)
  | ({ kind: 'circle'; x: number; y: number; radius: number } & Paint)
  | ({ kind: 'line' | 'polygon'; points: Point[] } & Paint)
  | ({ kind: 'path'; data: string } & Paint)
  | TextShape
  | Group;

/** Later shapes cover earlier ones. */
export interface Drawing {
  width: number;
  height: number;
  /** What the picture shows, for those who cannot see it. */
  description: string;
  shapes: Shape[];
}

/** The side of a flat grid's cell, in drawing units. */
export const CELL: number = 40;

export function placed(shapes: Shape[], x: number, y: number, scale: number = 1): Group {
  return { kind: 'group', x, y, scale, shapes };
}

/** A circle whose two halves are each drawn `stretch` away from the middle. */
export function pill([x, y]: Point, radius: number, stretch: number, paint: Paint): Shape {
  if (stretch === 0) return { kind: 'circle', x, y, radius, ...paint };
  const turn = `a${radius} ${radius} 0 0 1 0`;
  const data = `M${x - stretch} ${y - radius}h${2 * stretch}${turn} ${2 * radius}h${-2 * stretch}${turn} ${-2 * radius}Z`;
  return { kind: 'path', data, ...paint };
}

/** The head of an arrow that comes from the direction of `from`. `spread` is its half width over its length. */
export function arrowhead(
  from: Point,
  tip: Point,
  length: number,
  fill: string,
  spread: number = 0.42,
): Shape {
  const scale = length / Math.hypot(from[0] - tip[0], from[1] - tip[1]);
  const [dx, dy] = [scale * (from[0] - tip[0]), scale * (from[1] - tip[1])];
  const corner = (side: number): Point => [tip[0] + dx + side * dy, tip[1] + dy - side * dx];
  return { kind: 'polygon', points: [tip, corner(spread), corner(-spread)], fill };
}

/** Half the height of a digit, as a share of the font size. */
const HALF_DIGIT_HEIGHT = 0.365;

/** An upper bound in most fonts, as a multiple of the font size: here the real font is not known. */
export function roughWidth(text: string): number {
  const letters = text.match(/\P{M}/gu) ?? [];
  return letters.reduce((width, letter) => width + (/\d/.test(letter) ? 0.7 : 1.1), 0);
}

/** The largest font size, up to `size`, at which each of `texts` is no wider than `room`. */
export function sizeToFit(texts: readonly string[], size: number, room: number): number {
  return Math.min(size, ...texts.map((text) => room / roughWidth(text)));
}

/** A number or symbol with its middle at a point. */
export function label(text: string, [x, y]: Point, size: number, fill: string, bold?: boolean): TextShape {
  return { kind: 'text', x, y: y + size * HALF_DIGIT_HEIGHT, text, size, fill, bold, anchor: 'middle' };
}

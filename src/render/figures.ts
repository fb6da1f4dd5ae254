// The rules' ornaments as shapes, on a flat grid or on the ground of a city.
import { label, type Point, type Shape } from './drawing.ts';
import type { Figure, Tone, Wall } from './ornament.ts';
import type { Palette } from './palette.ts';

/** Where ornaments are drawn. */
export interface Surface {
  palette: Palette;
  /** The side of a cell, in drawing units. */
  unit: number;
  /** Where a point of the grid is seen, if not straight from above. */
  project?: (x: number, y: number) => Point;
}

const CIRCLE_CORNERS = 28;

function colourOf(tone: Tone, { ink, softInk, grey, paper }: Palette): string {
  return { ink, soft: softInk, grey, paper }[tone];
}

function pointOn({ unit, project }: Surface, [x, y]: Point): Point {
  return project?.(x, y) ?? [x * unit, y * unit];
}

function pointsAround([x, y]: Point, radius: number): Point[] {
  return Array.from({ length: CIRCLE_CORNERS }, (_, at) => {
    const angle = (2 * Math.PI * at) / CIRCLE_CORNERS;
    return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
  });
}

export function figureShape(figure: Figure, surface: Surface): Shape {
  const { unit, palette } = surface;
  if (figure.kind === 'label')
    return label(
      figure.text,
      pointOn(surface, figure.at),
      figure.size * unit,
      colourOf(figure.fill, palette),
    );
  const { fill, stroke, lineWidth, dash } = figure;
  const paint = {
    fill: fill && colourOf(fill, palette),
    stroke: stroke && colourOf(stroke, palette),
    lineWidth: lineWidth && lineWidth * unit,
    dash: dash && ([dash[0] * unit, dash[1] * unit] as const),
  };
  if (figure.kind !== 'circle')
    return { kind: figure.kind, points: figure.points.map((point) => pointOn(surface, point)), ...paint };
  if (surface.project) {
    const points = pointsAround(figure.at, figure.radius).map((point) => pointOn(surface, point));
    return { kind: 'polygon', points, ...paint };
  }
  const [x, y] = pointOn(surface, figure.at);
  return { kind: 'circle', x, y, radius: figure.radius * unit, ...paint };
}

/** It overshoots by half its width at both ends, so that two walls meet in a square corner. */
export function wallShape([from, to]: Wall, surface: Surface, stroke: string, lineWidth: number): Shape {
  const [dx, dy] = [0, 1].map((axis) => (Math.sign(to[axis] - from[axis]) * lineWidth) / 2 / surface.unit);
  const points = [pointOn(surface, [from[0] - dx, from[1] - dy]), pointOn(surface, [to[0] + dx, to[1] + dy])];
  return { kind: 'line', points, stroke, lineWidth };
}

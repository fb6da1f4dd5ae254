// Pencil marks on a flat grid, and the arrows between them.
import { type Cell, type Mark, PARK, type Puzzle } from '../data/puzzle.ts';
import { symbolOf } from '../data/symbols.ts';
import { valuesOf } from '../data/values.ts';
import type { Link } from '../model/step.ts';
import { arrowhead, CELL, label, type Point, type Shape, sizeToFit } from './drawing.ts';
import { parkMark, symbolsOf } from './grid.ts';
import { ornamentsOf } from './ornaments.ts';
import { PALETTES } from './palette.ts';

/** Each value has a fixed place in its cell. */
export interface Pencil {
  puzzle: Puzzle;
  /** Of the type. */
  size: number;
  placeOf(mark: Mark): Point;
}

const { ink, softInk, paper } = PALETTES.print;
const LEAST_INSET = 0.06;

export function middleOf({ row, col }: Cell): Point {
  return [(col + 0.5) * CELL, (row + 0.5) * CELL];
}

export function pencilFor(puzzle: Puzzle): Pencil {
  const values = valuesOf(puzzle);
  const across = Math.ceil(Math.sqrt(values.length));
  const down = Math.ceil(values.length / across);
  const [top, right, bottom, left] = ornamentsOf(puzzle).insets.map((inset) => Math.max(LEAST_INSET, inset));
  const [width, height] = [(1 - left - right) / across, (1 - top - bottom) / down];
  return {
    puzzle,
    size: sizeToFit(symbolsOf(puzzle), Math.min(0.31, height) * CELL, 0.82 * width * CELL),
    placeOf({ row, col, value }) {
      const at = values.indexOf(value);
      return [
        (col + left + ((at % across) + 0.5) * width) * CELL,
        (row + top + (Math.floor(at / across) + 0.5) * height) * CELL,
      ];
    },
  };
}

export function pencilMark({ puzzle, size, placeOf }: Pencil, mark: Mark, isStruck: boolean): Shape[] {
  const [[x, y], colour, reach] = [placeOf(mark), isStruck ? ink : softInk, 0.5 * size];
  const written =
    mark.value === PARK
      ? parkMark([x, y], size, colour)
      : [label(symbolOf(puzzle, mark.value), [x, y], size, colour)];
  if (!isStruck) return written;
  const rise = mark.value === PARK ? 0 : 0.7 * reach;
  const points: Point[] = [
    [x - reach, y + rise],
    [x + reach, y - rise],
  ];
  return [...written, { kind: 'line', points, stroke: ink, lineWidth: 1.1 }];
}

function ringRadius({ size }: Pencil): number {
  return 0.56 * size;
}

/** To go under a pencil mark that a link joins. */
export function linkRing(pencil: Pencil, mark: Mark): Shape {
  const [x, y] = pencil.placeOf(mark);
  return { kind: 'circle', x, y, radius: ringRadius(pencil), fill: paper, stroke: ink, lineWidth: 0.6 };
}

function distance([x0, y0]: Point, [x1, y1]: Point): number {
  return Math.hypot(x1 - x0, y1 - y0);
}

function towards(from: Point, to: Point, length: number): Point {
  const share = length / distance(from, to);
  return [from[0] + share * (to[0] - from[0]), from[1] + share * (to[1] - from[1])];
}

/** It joins the nearest members of two groups, and bends, so as not to run through the digits of a row or column. */
export function linkArrow(pencil: Pencil, { from, to, isStrong }: Link): Shape[] {
  const pairs = from.flatMap((one) => to.map((other) => [one, other].map(pencil.placeOf)));
  const [[start, end] = []] = pairs.sort(([a, b], [c, d]) => distance(a, b) - distance(c, d));
  const gap = ringRadius(pencil);
  // Neighbours in one cell leave no room for an arrow.
  if (!start || distance(start, end) < 2 * gap + 4) return [];
  const bend = Math.min(0.3, (0.55 * CELL) / distance(start, end));
  const control: Point = [
    (start[0] + end[0]) / 2 + bend * (end[1] - start[1]),
    (start[1] + end[1]) / 2 - bend * (end[0] - start[0]),
  ];
  const [tail, tip] = [towards(start, control, gap), towards(end, control, gap)];
  const headLength = Math.min(7, 0.6 * distance(tail, tip));
  const data = `M${tail}Q${control} ${towards(tip, control, 0.7 * headLength)}`;
  const paint = isStrong ? { lineWidth: 1.5 } : { lineWidth: 1, dash: [3.5, 2.5] as const };
  return [{ kind: 'path', data, stroke: ink, ...paint }, arrowhead(control, tip, headLength, ink)];
}

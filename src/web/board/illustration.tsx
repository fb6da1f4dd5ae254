// A reason's picture over the lots: lines of sight, and arrows between candidates. Lengths are in cells.
import './illustration.css';
import type { JSX } from 'preact';
import type { Cell, Mark, Puzzle, Side } from '../../data/puzzle.ts';
import { valuesOf } from '../../data/values.ts';
import type { Illustration, Link, Sight } from '../../model/step.ts';
import type { Point } from '../../render/drawing.ts';
import type { Insets } from '../../render/ornament.ts';
import { classes } from '../ui/classes.ts';
import { candidateGrid } from './lot.tsx';
import { pointsOf, UNIT } from './ornaments.tsx';

const AHEAD: Record<Side, Point> = { top: [0, 1], bottom: [0, -1], left: [1, 0], right: [-1, 0] };
/** A line of sight keeps to the right, clear of the digits and of the one that comes the other way. */
const ASIDE = 0.48;
const EYE = 'M-13 0Q0-14 13 0Q0 14-13 0z';
/** About what the style sheet leaves between a cell's edge and its candidates. */
const RIM = 0.08;

/** Its tip is at `to`. */
function arrowhead([fromX, fromY]: Point, [x, y]: Point, length: number): string {
  const scale = length / Math.hypot(x - fromX, y - fromY);
  const [dx, dy] = [(x - fromX) * scale, (y - fromY) * scale];
  return pointsOf([
    [x, y],
    [x - dx - dy / 2, y - dy + dx / 2],
    [x - dx + dy / 2, y - dy - dx / 2],
  ]);
}

function SightLine({ size, sight: { clue, seen } }: { size: number; sight: Sight }): JSX.Element {
  const [dx, dy] = AHEAD[clue.side];
  const beside = ({ row, col }: Cell, ahead: number = 0): Point => [
    col + 0.5 + ahead * dx - ASIDE * dy,
    row + 0.5 + ahead * dy + ASIDE * dx,
  ];
  const edge = dx + dy > 0 ? 0 : size - 1;
  const first = dx ? { row: clue.index, col: edge } : { row: edge, col: clue.index };
  const [from, to] = [beside(first, -0.5), beside(first, size - 0.55)];
  return (
    <g class="sight">
      <polyline points={pointsOf([from, to])} />
      <polygon points={arrowhead(from, to, 0.16)} />
      {seen.map((cell, at) => (
        <g key={at} class="eye" transform={`translate(${pointsOf([beside(cell)])})`}>
          <path d={EYE} />
          <circle r="4" />
        </g>
      ))}
    </g>
  );
}

function middleOf(puzzle: Puzzle, insets: Insets, marks: readonly Mark[]): Point {
  const { columns, rows } = candidateGrid(puzzle);
  const [top, right, bottom, left] = insets.map((inset) => Math.max(inset, RIM));
  const points = marks.map(({ row, col, value }): Point => {
    const slot = valuesOf(puzzle).indexOf(value);
    return [
      col + left + ((1 - left - right) * ((slot % columns) + 0.5)) / columns,
      row + top + ((1 - top - bottom) * (Math.floor(slot / columns) + 0.5)) / rows,
    ];
  });
  const mean = (axis: number): number => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return [mean(0), mean(1)];
}

/**
 * It bends, so as not to run through the candidates in between, and stops short of those at its ends.
 * Between neighbouring candidates there is no room for a head.
 */
function Arrow({
  from,
  to,
  isStrong,
  gap,
}: {
  from: Point;
  to: Point;
  isStrong: boolean;
  gap: number;
}): JSX.Element {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const length = Math.hypot(dx, dy) || 1;
  const bow = Math.min(0.55, 0.25 + length * 0.08) / length;
  const bend: Point = [(from[0] + to[0]) / 2 + dy * bow, (from[1] + to[1]) / 2 - dx * bow];
  const [start, end] = [from, to].map(([x, y]): Point => {
    const share = gap / (Math.hypot(bend[0] - x, bend[1] - y) || 1);
    return [x + (bend[0] - x) * share, y + (bend[1] - y) * share];
  });
  return (
    <g class={classes('link', !isStrong && 'weak')}>
      <path d={`M${pointsOf([start])}Q${pointsOf([bend, end])}`} />
      {length > 3 * gap && <polygon points={arrowhead(bend, end, 0.13)} />}
    </g>
  );
}

type Props = Illustration & { puzzle: Puzzle; insets: Insets };

export function IllustrationLayer({ puzzle, insets, sights = [], links = [] }: Props): JSX.Element {
  const { size } = puzzle;
  const gap = 0.45 / candidateGrid(puzzle).columns;
  const arrow = ({ from, to, isStrong }: Link): JSX.Element => (
    <Arrow
      from={middleOf(puzzle, insets, from)}
      to={middleOf(puzzle, insets, to)}
      isStrong={isStrong}
      gap={gap}
    />
  );
  return (
    <svg class="layer illustration" viewBox={`0 0 ${size * UNIT} ${size * UNIT}`} aria-hidden="true">
      {sights.map((sight, at) => (
        <SightLine key={at} size={size} sight={sight} />
      ))}
      {links.map(arrow)}
    </svg>
  );
}

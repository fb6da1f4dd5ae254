// One row seen from the side, to show what a clue means without any words.

import { PARK } from '../data/puzzle.ts';
import { describingWords } from '../language/areas/describing.ts';
import { seenLots } from '../model/sight.ts';
import { arrowhead, type Drawing, label, type Point, type Shape } from './drawing.ts';
import { parkMark } from './grid.ts';
import { PALETTES } from './palette.ts';

const LOT = 20;
const STOREY = 12;
const WALL = 14;
const TEXT_SIZE = 11;
/** Where the first lot starts, right of the eye and the clue. */
const START = 30;

const { ink, accent, paper } = PALETTES.print;

function line(points: Point[], lineWidth: number, dash?: Point): Shape {
  return { kind: 'line', points, stroke: ink, lineWidth, dash };
}

function building(height: number, middle: number, ground: number, seen: boolean): Shape[] {
  if (height === PARK) return [];
  const paint = seen
    ? { fill: accent, lineWidth: 0.8 }
    : { fill: paper, lineWidth: 0.6, dash: [1.5, 1.2] as const };
  return Array.from({ length: height }, (_, storey) => ({
    kind: 'rect',
    ...{ x: middle - WALL / 2, y: ground - (storey + 1) * STOREY, width: WALL, height: STOREY },
    stroke: ink,
    ...paint,
  }));
}

/** A look that passes over the lower buildings and ends at a top storey. */
function glance(toX: number, y: number): Shape[] {
  const shaft: Point[] = [
    [START - 10, y],
    [toX - 4, y],
  ];
  return [line(shaft, 0.6), arrowhead(shaft[0], [toX, y], 4.5, ink)];
}

function eye(y: number): Shape[] {
  return [
    { kind: 'path', data: `M1 ${y}Q9 ${y - 9} 17 ${y}Q9 ${y + 9} 1 ${y}Z`, stroke: ink, lineWidth: 0.8 },
    { kind: 'circle', x: 10, y, radius: 2.6, fill: ink },
  ];
}

/** The buildings of `heights` above their cells, with the clue on the left and an arrow to each one it sees. */
export function drawStreet(heights: readonly number[], clue: number, lang?: string): Drawing {
  const ground = Math.max(...heights) * STOREY + 1;
  const seen = seenLots(heights);
  const [top, middleY] = [ground + 3, ground + 3 + LOT / 2];
  const lots = heights.flatMap((height, at): Shape[] => {
    const middle = START + (at + 0.5) * LOT;
    return [
      ...building(height, middle, ground, seen[at]),
      ...(seen[at] ? glance(middle - WALL / 2 - 0.5, ground - (height - 0.5) * STOREY) : []),
      { kind: 'rect', x: middle - LOT / 2, y: top, width: LOT, height: LOT, stroke: ink, lineWidth: 0.7 },
      ...(height === PARK
        ? parkMark([middle, middleY], TEXT_SIZE, ink)
        : [label(String(height), [middle, middleY], TEXT_SIZE, ink)]),
    ];
  });
  const eyeLevel = ground - ((Math.max(...heights) + heights[0]) / 2 - 0.5) * STOREY;
  return {
    width: START + heights.length * LOT + 1,
    height: top + LOT + 1,
    description: describingWords.in(lang).pictures.street(clue),
    shapes: [
      ...eye(eyeLevel),
      ...lots,
      { ...label(String(clue), [START - 5, middleY], TEXT_SIZE, ink, true), anchor: 'end' },
    ],
  };
}

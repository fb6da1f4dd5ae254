// What a rule shows on the grid, as plain data. Paper, the app's board and the ground of the city all draw it.
//
// To give a rule a look, default-export a `RenderPart` from `src/rules/NAME/render.ts`. Lengths are in cells, from
// the grid's top left corner, so the middle of r1c1 is (0.5, 0.5) and that of its right edge is (1, 0.5).

import type { Cell, Puzzle } from '../data/puzzle.ts';
import type { DescribingWords } from '../language/shapes.ts';
import type { Point } from './drawing.ts';

/** A colour by its job: that of the digits, of thin lines, a grey that digits can be read on, or the ground's. */
export type Tone = 'ink' | 'soft' | 'grey' | 'paper';

interface Painted {
  fill?: Tone;
  stroke?: Tone;
  lineWidth?: number;
  /** The length of a dash and of a gap. */
  dash?: readonly [number, number];
}

/** A line is open and a polygon closed. A label has its middle at `at`, and `size` is that of its type. */
export type Figure = (
  | ({ kind: 'line' | 'polygon'; points: Point[] } & Painted)
  | ({ kind: 'circle'; at: Point; radius: number } & Painted)
  | { kind: 'label'; at: Point; text: string; size: number; fill: Tone }
) & {
  /** Covers the grid's lines and the digits, as a mark on an edge must. Other figures lie under both. */
  over?: boolean;
};

/** A straight run along the grid's lines, going right or down. */
export type Wall = readonly [from: Point, to: Point];

export type Insets = readonly [top: number, right: number, bottom: number, left: number];

/** Cells are given by number: `row * size + col`. */
export interface Ornaments {
  /** Cells that the rule singles out. */
  shaded: number[];
  /** Cells that a screen tints faintly, so that neighbouring houses look different. Paper leaves them white. */
  banded: number[];
  /** Thick borders. */
  walls: Wall[];
  /** Later ones cover earlier ones. */
  figures: Figure[];
  /** The room that candidates leave free. It is the same in every cell, so that they stay in line. */
  insets: Insets;
}

/** Both functions also get puzzles without the rule, and drafts that are not valid yet, and must not throw. */
export interface RenderPart {
  mark(puzzle: Puzzle): Partial<Ornaments> | undefined;
  /** What a screen reader says of the cell, as a phrase: "even". */
  speak(puzzle: Puzzle, cell: Cell, words: DescribingWords['rules']): string | undefined;
}

export function cellsWhere(size: number, test: (row: number, col: number) => unknown): number[] {
  return [...Array(size * size).keys()].filter((cell) => test(Math.floor(cell / size), cell % size));
}

/** The borders between neighbours whose labels differ. */
export function wallsBetween(size: number, labelOf: (row: number, col: number) => unknown): Wall[] {
  const walls: Wall[] = [];
  for (const upright of [true, false]) {
    const point = (line: number, along: number): Point => (upright ? [line, along] : [along, line]);
    const label = ([x, y]: Point): unknown => labelOf(y, x);
    for (let line = 1; line < size; line++) {
      for (let start = 0, end = 0; end <= size; end++) {
        if (end < size && label(point(line - 1, end)) !== label(point(line, end))) continue;
        if (end > start) walls.push([point(line, start), point(line, end)]);
        start = end + 1;
      }
    }
  }
  return walls;
}

// What both sites have in common: a board with numbers in and around it, and areas within walls.
import {
  type Cell,
  emptyGrid,
  type Grid,
  listClues,
  listGivens,
  PARK,
  type Puzzle,
} from '../../data/puzzle.ts';
import { puzzleOf } from '../flat.ts';

/** A place, counted in cells from the middle of the first. An edge or a corner has halves. */
export type Point = Cell;

export const STEPS: readonly Point[] = [
  { row: -1, col: 0 },
  { row: 0, col: 1 },
  { row: 1, col: 0 },
  { row: 0, col: -1 },
];

export function moved(from: Point, step: Point, times: number = 1): Point {
  return { row: from.row + times * step.row, col: from.col + times * step.col };
}

export function between(a: Point, b: Point): Point {
  return { row: (a.row + b.row) / 2, col: (a.col + b.col) / 2 };
}

export function nameOf({ row, col }: Point): string {
  return `${row},${col}`;
}

export function isCell(size: number, { row, col }: Point): boolean {
  return [row, col].every((at) => Number.isInteger(at) && at >= 0 && at < size);
}

export function cellsOf(size: number): Cell[] {
  return emptyGrid(size).flatMap((values, row) => values.map((_, col) => ({ row, col })));
}

/** The two cells that have this point in the middle of their edge, in reading order. */
export function cellsBeside(size: number, { row, col }: Point): [Cell, Cell] | undefined {
  const [first, second] = [Math.floor, Math.ceil].map((round) => ({ row: round(row), col: round(col) }));
  const isEdge = (row % 1) + (col % 1) === 0.5 && (row * col * 2) % 1 === 0;
  return isEdge && isCell(size, first) && isCell(size, second) ? [first, second] : undefined;
}

/** Labels from 1, equal where cells are joined by steps from one neighbour to the next. */
export function areasOf(size: number, areJoined: (a: Cell, b: Cell) => boolean): Grid {
  const labels = emptyGrid(size);
  let count = 0;
  for (const first of cellsOf(size)) {
    if (labels[first.row][first.col]) continue;
    labels[first.row][first.col] = ++count;
    const reached = [first];
    for (const from of reached) {
      for (const to of STEPS.map((step) => moved(from, step))) {
        if (!isCell(size, to) || labels[to.row][to.col] || !areJoined(from, to)) continue;
        labels[to.row][to.col] = count;
        reached.push(to);
      }
    }
  }
  return labels;
}

/** In the order in which `puzzleOf` takes the clues. */
function cluePoints(size: number): Record<'top' | 'bottom' | 'left' | 'right', Point[]> {
  const along = (point: (index: number) => Point): Point[] =>
    Array.from({ length: size }, (_, at) => point(at));
  return {
    top: along((col) => ({ row: -1, col })),
    bottom: along((col) => ({ row: size, col })),
    left: along((row) => ({ row, col: -1 })),
    right: along((row) => ({ row, col: size })),
  };
}

export interface Written {
  point: Point;
  text: string;
}

/** The clues and givens, where they stand. */
export function numbersOf(puzzle: Puzzle): Written[] {
  const points = cluePoints(puzzle.size);
  return [
    ...listClues(puzzle).map(({ side, index, value }) => ({
      point: points[side][index],
      text: String(value),
    })),
    ...listGivens(puzzle).map(({ value, ...point }) => ({
      point,
      text: value === PARK ? '×' : String(value),
    })),
  ];
}

/** Gathers the clues and givens from the texts on a board. */
export class Numbers {
  private readonly size: number;
  private readonly cluePoints: readonly string[];
  private readonly values = new Map<string, number>();

  constructor(size: number) {
    this.size = size;
    this.cluePoints = Object.values(cluePoints(size)).flat().map(nameOf);
  }

  /** False if the text is no clue or given, or differs from one in the same place. */
  add({ point, text }: Written): boolean {
    const [name, isInside] = [nameOf(point), isCell(this.size, point)];
    const value = isInside && /^[x×]$/i.test(text) ? PARK : Number(/^\d+$/.exec(text)?.[0]);
    if (!value || (this.values.get(name) ?? value) !== value) return false;
    if (!isInside && !this.cluePoints.includes(name)) return false;
    this.values.set(name, value);
    return true;
  }

  puzzle(): Puzzle {
    const valueAt = (name: string): number => this.values.get(name) ?? 0;
    return puzzleOf(this.size, this.cluePoints.map(valueAt), cellsOf(this.size).map(nameOf).map(valueAt));
  }
}

/** The number of each cell's box, from 0 in reading order. */
export function boxLabels(size: number, [width, height]: readonly number[]): Grid {
  return emptyGrid(size).map((cells, row) =>
    cells.map((_, col) => Math.floor(row / height) * height + Math.floor(col / width)),
  );
}

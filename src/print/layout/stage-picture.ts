// The grid at one stage of a worked solution.
import { EMPTY, emptyGrid, type Grid, PARK, type Puzzle, tallestHeight } from '../../data/puzzle.ts';
import { applyStep, type Candidates } from '../../model/step.ts';
import { CELL, placed, type Shape } from '../../render/drawing.ts';
import { drawGrid, gridExtent } from '../../render/grid.ts';
import type { WorkedStep } from '../exercise.ts';
import { MM } from './page.ts';

const CELL_SIDE = 8 * MM;

/** In larger grids they would be too small to read. */
function showsCandidates({ size }: Puzzle): boolean {
  return size <= 9;
}

export function pictureSide(puzzle: Puzzle): number {
  return (CELL_SIDE * gridExtent(puzzle, { coordinates: true })) / CELL;
}

export function legendOf(puzzle: Puzzle): string {
  const marks = showsCandidates(puzzle) ? ', and the small marks are what a cell may still hold' : '';
  return `r1c2 is row 1, column 2. Each grid shows the result of the steps beside it: new answers are ringed${marks}.`;
}

function gridAfter({ size }: Puzzle, steps: readonly WorkedStep[]): Grid {
  const grid = emptyGrid(size);
  for (const { row, col, value } of steps.flatMap(({ place }) => place)) grid[row][col] = value;
  return grid;
}

function candidatesAfter(puzzle: Puzzle, steps: readonly WorkedStep[]): Candidates {
  const heights = Array.from({ length: tallestHeight(puzzle) }, (_, at) => at + 1);
  const all = puzzle.parks ? [...heights, PARK] : heights;
  const start = emptyGrid(puzzle.size).map((cells, row) =>
    cells.map(() => (row > 0 && puzzle.singleLine ? [] : all)),
  );
  return steps.reduce(applyStep, start);
}

export function stagePicture(
  puzzle: Puzzle,
  earlier: readonly WorkedStep[],
  latest: readonly WorkedStep[],
  side: number,
): Shape {
  const [before, steps] = [gridAfter(puzzle, earlier), [...earlier, ...latest]];
  const drawing = drawGrid(puzzle, {
    grid: gridAfter(puzzle, steps),
    candidates: showsCandidates(puzzle) ? candidatesAfter(puzzle, steps) : undefined,
    ringed: latest.flatMap(({ place }) => place).filter(({ row, col }) => before[row][col] === EMPTY),
    coordinates: true,
  });
  return placed(drawing.shapes, 0, 0, side / drawing.width);
}

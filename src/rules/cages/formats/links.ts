// Penpa+ draws a cage as strokes between the quarters of cells, with its sum in one of them. f-puzzles lists it.
import { type Cage, type Cell, emptyGrid, type Grid, type Puzzle } from '../../../data/puzzle.ts';
import type { InLinks } from '../../../formats/part.ts';
import {
  areasOf,
  between,
  cellsOf,
  isCell,
  moved,
  nameOf,
  type Point,
  STEPS,
} from '../../../formats/setters/board.ts';
import type { Drawing } from '../../../formats/setters/drawing.ts';
import { asList, asText } from '../../../formats/setters/packing.ts';
import { cellId, type Sheet } from '../../../formats/setters/sheet.ts';
import { cageError, cagesOf, gridsOf } from './labels.ts';

const [BLACK, DASHED] = [1, 10];
const QUARTER = 0.25;

const cellOf = ({ row, col }: Point): Cell => ({ row: Math.round(row) + 0, col: Math.round(col) + 0 });
const labelAt = (labels: Grid, { row, col }: Cell): number | undefined => labels[row]?.[col];
const sumIn = (value: unknown): number | undefined =>
  /^\d+$/.test(asText(value)) ? Number(asText(value)) : undefined;
const ruleOf = (cages: Cage[]): Partial<Puzzle> | undefined => (cages.length > 0 ? { cages } : undefined);

/** Nothing in a picture would tell that two pieces are one cage. */
function wholeCagesOf(format: string, puzzle: Puzzle): Cage[] {
  const { size, cages = [] } = puzzle;
  const { labels } = gridsOf(puzzle);
  const pieces = areasOf(size, (a, b) => labelAt(labels, a) === labelAt(labels, b));
  const isWhole = ({ cells }: Cage): boolean =>
    new Set(cells.map((cell) => labelAt(pieces, cell))).size === 1;
  if (cages.every(isWhole)) return cages;
  throw cageError('cages-in-pieces', { format });
}

/** Each open side of a cell has a stroke, which runs on into the neighbours that are in the cage. */
function drawOutline(cells: readonly Cell[], drawing: Drawing): void {
  const names = new Set(cells.map(nameOf));
  for (const cell of cells) {
    for (const [at, outward] of STEPS.entries()) {
      if (names.has(nameOf(moved(cell, outward)))) continue;
      const middle = moved(cell, outward, QUARTER);
      const ways = [STEPS[(at + 1) % 4], STEPS[(at + 3) % 4]];
      drawing.add(
        'cage',
        ways.map((way) => moved(middle, way, QUARTER)),
        DASHED,
      );
      for (const way of ways.filter((step) => names.has(nameOf(moved(cell, step)))))
        drawing.add('cage', [moved(middle, way, QUARTER), moved(middle, way, 3 * QUARTER)], DASHED);
    }
  }
}

function draw(puzzle: Puzzle, drawing: Drawing): void {
  for (const { cells } of wholeCagesOf('penpa', puzzle)) {
    drawOutline(cells, drawing);
    drawing.add('killercages', cells);
  }
  const { sums, firsts } = gridsOf(puzzle);
  for (const { row, col } of firsts)
    drawing.add('numberS', [{ row: row - QUARTER, col: col - QUARTER }], [` ${sums[row][col]}`, BLACK]);
}

/** Goes by the strokes, since Penpa lists only the cages that were made with its killer tool. */
function readDrawing(drawing: Drawing): Partial<Puzzle> | undefined {
  const { size } = drawing;
  const strokes = new Set(
    drawing.on('cage').map(({ points: [from, to = from] }) => nameOf(between(from, to))),
  );
  const isShut = (cell: Cell, toward: Cell): boolean =>
    strokes.has(nameOf(between(cell, between(cell, toward))));
  const areas = areasOf(size, (a, b) => !isShut(a, b) && !isShut(b, a));
  const leaks = (cell: Cell): boolean =>
    STEPS.map((step) => moved(cell, step)).some(
      (next) => isShut(cell, next) === (labelAt(areas, next) === labelAt(areas, cell)),
    );
  const open = new Set(
    cellsOf(size)
      .filter(leaks)
      .map((cell) => labelAt(areas, cell)),
  );
  const isCaged = (point: Point): boolean =>
    isCell(size, cellOf(point)) && !open.has(labelAt(areas, cellOf(point)));

  for (const layer of ['cage', 'killercages'] as const)
    drawing.take(layer, ({ points }) => points.every(isCaged));
  const sums: (number | undefined)[][] = emptyGrid(size).map(() => []);
  drawing.take('numberS', ({ points: [point], value }) => {
    const [{ row, col }, sum] = [cellOf(point), sumIn(asList(value)[0])];
    const isInCorner = Math.abs(point.row - row) === QUARTER;
    if (!isCaged(point) || !isInCorner || sum === undefined || sums[row][col] !== undefined) return false;
    sums[row][col] = sum;
    return true;
  });
  return ruleOf(
    cagesOf(
      areas.map((row) => row.map((label) => (open.has(label) ? undefined : label))),
      sums,
    ),
  );
}

function readSheet(sheet: Sheet): Partial<Puzzle> | undefined {
  const cages = sheet.take('killercage', (item) => {
    const [cells, sum] = [asList(item.cells).map((id) => sheet.cellNamed(id)), sumIn(item.value)];
    if (sum === undefined && cells.length > 0) throw cageError('cage-sums', { first: cells[0], count: 0 });
    return sum !== undefined && { cells, sum };
  });
  return ruleOf(cages);
}

export const links: InLinks = {
  penpa: { write: draw, read: readDrawing },
  fpuzzles: {
    write(puzzle, sheet) {
      for (const { cells, sum } of wholeCagesOf('fpuzzles', puzzle))
        sheet.add('killercage', { cells: cells.map(cellId), value: String(sum) });
    },
    read: readSheet,
  },
};

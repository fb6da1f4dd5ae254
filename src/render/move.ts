// The picture of a walkthrough's move, in black, white and grey: where to look, what is seen, and what follows.
import type { Cell, Clue, Grid, Mark, Puzzle } from '../data/puzzle.ts';
import type { LanguageOptions } from '../language/languages.ts';
import { stripCells } from '../model/geometry.ts';
import type { Move, Sight } from '../model/step.ts';
import { arrowhead, CELL, type Drawing, label, type Point, type Shape } from './drawing.ts';
import { drawGrid, square } from './grid.ts';
import type { Ornaments } from './ornament.ts';
import { ornamentsOf } from './ornaments.ts';
import { PALETTES } from './palette.ts';
import { linkArrow, linkRing, middleOf, pencilFor, pencilMark } from './pencil.ts';

interface MoveOptions extends LanguageOptions {
  /** As the move leaves it. */
  grid: Grid;
  /** The pencil marks to show. Those that the move removes are struck out. */
  marks: readonly Mark[];
  coordinates: boolean;
}

/** What a picture shows of a move, or of several together. */
export type Shown = Pick<Move, 'cells' | 'clues' | 'place' | 'remove' | 'sights' | 'links' | 'letters'>;

const ARC_STEPS = 24;
const { ink, paper, accent } = PALETTES.print;
/** Lighter than anything that a rule shades. */
const WASH = '#eeeeee';
/** Shading most of the grid would point at nothing. */
const MOST_SHADED = 0.6;

/** In the order of a walk round it, from the middle of its cell. */
const TOWER: readonly Point[] = [
  [-0.38, 0.48],
  [-0.38, -0.34],
  [-0.2, -0.34],
  [-0.2, -0.46],
  [0.2, -0.46],
  [0.2, -0.34],
  [0.38, -0.34],
  [0.38, 0.48],
];

function seenTower(cell: Cell): Shape {
  const [x, y] = middleOf(cell);
  const points = TOWER.map(([dx, dy]): Point => [x + dx * CELL, y + dy * CELL]);
  return { kind: 'polygon', points, fill: accent };
}

/** That the front building is seen goes without saying, while its height is unknown. */
function worthShowing({ clue, seen }: Sight, grid: Grid): Cell[] {
  const [front] = stripCells(grid.length, clue.side, clue.index);
  return seen.filter(({ row, col }) => grid[row][col] || row * grid.length + col !== front);
}

/** It stands on the border, and points along the clue's line of sight. */
function lookFrom({ side, index }: Clue, size: number): Shape {
  const inwards = side === 'top' || side === 'left' ? 1 : -1;
  const at = (depth: number): Point => {
    const [along, across] = [(index + 0.5) * CELL, (inwards > 0 ? 0 : size * CELL) + inwards * depth];
    return side === 'top' || side === 'bottom' ? [along, across] : [across, along];
  };
  return arrowhead(at(-1), at(0.15 * CELL), 0.27 * CELL, ink, 0.75);
}

/** In a cell where a rule has a number, the ring leaves out its top left quarter. */
function ring(cell: Cell, { insets, figures }: Ornaments): Shape {
  const [x, y] = middleOf(cell);
  const radius = (insets.some(Boolean) ? 0.3 : 0.35) * CELL;
  const paint = { stroke: ink, lineWidth: 1.2 };
  const hasLabel = figures.some(
    (figure) =>
      figure.kind === 'label' &&
      Math.floor(figure.at[0]) === cell.col &&
      Math.floor(figure.at[1]) === cell.row,
  );
  if (!hasLabel) return { kind: 'circle', x, y, radius, ...paint };
  const points = Array.from({ length: ARC_STEPS + 1 }, (_, step): Point => {
    const angle = (1.5 * Math.PI * step) / ARC_STEPS;
    return [x + radius * Math.sin(angle), y - radius * Math.cos(angle)];
  });
  return { kind: 'line', points, ...paint };
}

/** It gives way to a digit, to the top right, since a rule may have a number top left. */
function letterTag({ row, col, letter }: Cell & { letter: string }, grid: Grid): Shape[] {
  const [aside, radius] = grid[row][col] ? [0.3, 0.19 * CELL] : [0, 0.25 * CELL];
  const [x, y] = [(col + 0.5 + aside) * CELL, (row + 0.5 - aside) * CELL];
  return [
    { kind: 'circle', x, y, radius, fill: ink },
    label(letter, [x, y], (1.45 * radius) / Math.sqrt(letter.length), paper, true),
  ];
}

export function isAmong(marks: readonly Mark[], { row, col, value }: Mark): boolean {
  return marks.some((mark) => mark.row === row && mark.col === col && mark.value === value);
}

export function drawMove(puzzle: Puzzle, move: Shown, { marks, ...options }: MoveOptions): Drawing {
  const { cells, clues, place, remove, sights = [], links = [], letters = [] } = move;
  const pencil = pencilFor(puzzle);
  const linked = links.flatMap(({ from, to }) => [...from, ...to]);
  const ornaments = ornamentsOf(puzzle);
  const wash = cells.length <= MOST_SHADED * puzzle.size ** 2 ? cells.map((cell) => square(cell, WASH)) : [];
  return drawGrid(puzzle, {
    ...options,
    beneath: wash,
    behindDigits: sights.flatMap((sight) => worthShowing(sight, options.grid).map(seenTower)),
    above: [
      ...[...clues, ...sights.map(({ clue }) => clue)].map((clue) => lookFrom(clue, puzzle.size)),
      ...place.map((cell) => ring(cell, ornaments)),
      ...marks.filter((mark) => isAmong(linked, mark)).map((mark) => linkRing(pencil, mark)),
      ...marks.flatMap((mark) => pencilMark(pencil, mark, isAmong(remove, mark))),
      ...links.flatMap((link) => linkArrow(pencil, link)),
      ...letters.flatMap((letter) => letterTag(letter, options.grid)),
    ],
  });
}

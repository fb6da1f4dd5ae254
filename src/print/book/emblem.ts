// The pictures on a book's title page and at the start of its chapters. None gives an answer away.
import { type Grid, listGivens, type Puzzle } from '../../data/puzzle.ts';
import { Random } from '../../model/random.ts';
import { usesClues } from '../../model/rules.ts';
import { cluesOf } from '../../model/sight.ts';
import { drawCity } from '../../render/city.ts';
import type { Drawing } from '../../render/drawing.ts';
import { drawGrid, square } from '../../render/grid.ts';
import { PALETTES, type Palette } from '../../render/palette.ts';

const GREYS: Palette = { ...PALETTES.print, buildings: ['#ffffff', '#b4b4b4'] };
const SMALLEST_CITY = 3;
const LARGEST_CITY = 9;

function someCity(size: number, seed: number): Grid {
  const random = new Random(`emblem ${seed}`);
  const [rows, columns, heights] = [0, 1, 2].map(() => random.shuffled([...new Array(size).keys()]));
  return rows.map((row) => columns.map((column) => heights[(row + column) % size] + 1));
}

/** The puzzle's rules, with dark squares where it has givens. */
function mosaic(puzzle: Puzzle): Drawing {
  const beneath = listGivens(puzzle).map((cell) => square(cell, '#8c8c8c'));
  return drawGrid({ ...puzzle, givens: undefined }, { beneath });
}

/** A made-up city as large as the puzzle, or for a Sudoku and its like, the pattern of the puzzle. */
export function emblemOf(puzzle: Puzzle, seed: number): Drawing {
  if (!usesClues(puzzle)) return mosaic(puzzle);
  const size = Math.max(SMALLEST_CITY, Math.min(LARGEST_CITY, puzzle.size));
  const grid = someCity(size, seed);
  return drawCity({ size, ...cluesOf(grid) }, { grid, palette: GREYS });
}

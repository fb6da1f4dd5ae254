// The package's `skyscrapers/draw`. It has no solver, collection or translations, so that a page can afford it.
import type { Grid, Puzzle } from '../data/puzzle.ts';
import { errorsOf } from '../language/catalogue.ts';
import { DRAWING_ERRORS } from '../language/en/errors/drawing.ts';
import { assertPuzzle } from '../model/validate.ts';
import { drawWordlessGrid } from './grid.ts';
import { PALETTES, type PaletteName } from './palette.ts';
import { toSvg } from './svg.ts';

export type { PaletteName };

export interface DrawOptions {
  /** Heights to write in beside the givens: a solution, or part of one with 0 for an empty cell. */
  grid?: Grid;
  /** `print`, which is black and white, by default. */
  palette?: PaletteName;
  /** What a screen reader calls the picture. By default its size, as in `6×6`. */
  label?: string;
}

/** A puzzle as an SVG document that fills whatever holds it. Throws `PuzzleError` for malformed input. */
export function drawPuzzle(puzzle: Puzzle, options?: DrawOptions): string {
  assertPuzzle(puzzle);
  const { grid, label = `${puzzle.size}×${puzzle.size}`, palette: name = 'print' } = options ?? {};
  if (!Object.hasOwn(PALETTES, name))
    throw errorsOf(DRAWING_ERRORS)('unknown-palette', { found: name, known: Object.keys(PALETTES) });
  const palette = PALETTES[name];
  const drawing = drawWordlessGrid(puzzle, { grid, palette });
  return toSvg({ ...drawing, description: String(label) }, { background: palette.paper });
}

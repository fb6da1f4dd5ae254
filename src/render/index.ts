// The package's `skyscrapers/draw`. It solves nothing and has no collection, so that a page can afford it.
import type { Grid, Puzzle } from '../data/puzzle.ts';
import { errorsOf } from '../language/catalogue.ts';
import { DRAWING_ERRORS } from '../language/en/errors/drawing.ts';
import type { LanguageOptions } from '../language/languages.ts';
import { drawGrid } from './grid.ts';
import { PALETTES, type PaletteName } from './palette.ts';
import { toSvg } from './svg.ts';

export type { PaletteName };

export interface DrawOptions extends LanguageOptions {
  /** Heights to write in beside the givens: a solution, or part of one with 0 for an empty cell. */
  grid?: Grid;
  /** `print`, which is black and white, by default. */
  palette?: PaletteName;
}

/** A puzzle as an SVG document that fills whatever holds it. Throws `PuzzleError` for malformed input. */
export function drawPuzzle(puzzle: Puzzle, options?: DrawOptions): string {
  const { grid, lang, palette: name = 'print' } = options ?? {};
  if (!Object.hasOwn(PALETTES, name))
    throw errorsOf(DRAWING_ERRORS)('unknown-palette', { found: name, known: Object.keys(PALETTES) });
  const palette = PALETTES[name];
  return toSvg(drawGrid(puzzle, { grid, lang, palette }), { background: palette.paper });
}

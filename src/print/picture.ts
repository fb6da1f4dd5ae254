// One puzzle as an SVG file, for slides and other documents.

import { PuzzleError } from '../data/errors.ts';
import { CONTROL_CHARACTERS } from '../data/symbols.ts';
import { type LanguageOptions, languageOf } from '../language/languages.ts';
import { drawCity } from '../render/city.ts';
import { CELL, type Drawing, label, placed, sizeToFit } from '../render/drawing.ts';
import { drawGrid } from '../render/grid.ts';
import { LOT } from '../render/isometric.ts';
import { PALETTES, type Palette, type PaletteName } from '../render/palette.ts';
import { toSvg } from '../render/svg.ts';
import { printError } from './errors.ts';
import type { Exercise } from './exercise.ts';
import { oneOf, readCellMm, readTitle } from './options.ts';

const PICTURES = ['puzzle', 'solution', 'city'] as const;
const PALETTE_NAMES: readonly PaletteName[] = ['print', 'light', 'dark'];

export interface PictureOptions extends LanguageOptions {
  /** `puzzle` by default. The city is that of the solution. */
  picture?: (typeof PICTURES)[number];
  /** By default the city is `light`, and grids are `print`: black and white. */
  palette?: PaletteName;
  title?: string;
  /** 15 by default. */
  cellMm?: number;
}

const PADDING = 6;
const TITLE_SIZE = 20;

function framed(drawing: Drawing, title: string, { ink }: Palette): Drawing {
  const [width, top] = [drawing.width + 2 * PADDING, PADDING + (title ? 1.6 * TITLE_SIZE : 0)];
  const size = sizeToFit([title], TITLE_SIZE, drawing.width);
  return {
    width,
    height: top + drawing.height + PADDING,
    description: title ? `${title}: ${drawing.description}` : drawing.description,
    shapes: [
      ...(title ? [label(title, [width / 2, top / 2], size, ink, true)] : []),
      placed(drawing.shapes, PADDING, top),
    ],
  };
}

function solutionFor(picture: 'solution' | 'city', { status, solution }: Exercise): Exercise['solution'] {
  if (status !== 'unique') throw printError('print-nothing-to-draw', { picture, status });
  return solution;
}

/** `examine` is called only if the solution is to be shown. */
export function pictureSvg(
  puzzle: Exercise['puzzle'],
  examine: () => Exercise,
  options: PictureOptions,
): string {
  const picture = oneOf('picture', options.picture ?? 'puzzle', PICTURES);
  const palette =
    PALETTES[oneOf('palette', options.palette ?? (picture === 'city' ? 'light' : 'print'), PALETTE_NAMES)];
  const [title, cellMm] = [readTitle(options.title ?? ''), readCellMm(options.cellMm ?? 15)];
  const lang = languageOf(options.lang);
  const [character] = title.match(CONTROL_CHARACTERS) ?? [];
  if (character) throw printError('print-control-character', { place: { kind: 'title' }, character });
  const grid = picture === 'puzzle' ? undefined : solutionFor(picture, examine());
  const drawing = (picture === 'city' ? drawCity : drawGrid)(puzzle, { grid, palette, lang });
  const unitMm = cellMm / (picture === 'city' ? LOT : CELL);
  return toSvg(framed(drawing, title, palette), { unitMm, background: palette.paper });
}

/** A picture of each, named "puzzle-001.svg" and so on, which sort in order. An error names its picture. */
export function pictureFiles(
  exercises: readonly Exercise[],
  firstNumber: number,
  options: PictureOptions,
): [name: string, svg: string][] {
  const digits = Math.max(3, String(firstNumber + exercises.length - 1).length);
  return exercises.map((exercise, at) => {
    const name = `${options.picture ?? 'puzzle'}-${String(firstNumber + at).padStart(digits, '0')}.svg`;
    try {
      return [name, pictureSvg(exercise.puzzle, () => exercise, options)];
    } catch (error) {
      throw error instanceof PuzzleError ? new PuzzleError(`${name}: ${error.message}`, error) : error;
    }
  });
}

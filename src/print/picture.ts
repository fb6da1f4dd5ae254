// One puzzle as an SVG file, for slides and other documents.
import { PuzzleError } from '../data/errors.ts';
import { CONTROL_CHARACTERS } from '../data/symbols.ts';
import { quoted } from '../language/en/names.ts';
import { drawCity } from '../render/city.ts';
import { CELL, type Drawing, label, placed, sizeToFit } from '../render/drawing.ts';
import { drawGrid } from '../render/grid.ts';
import { LOT } from '../render/isometric.ts';
import { PALETTES, type Palette, type PaletteName } from '../render/palette.ts';
import { toSvg } from '../render/svg.ts';
import { type Exercise, NO_ANSWER } from './exercise.ts';
import { oneOf, readCellMm, readTitle } from './options.ts';

const PICTURES = ['puzzle', 'solution', 'city'] as const;
const PALETTE_NAMES: readonly PaletteName[] = ['print', 'light', 'dark'];

export interface PictureOptions {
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

/** `examine` is called only if the solution is to be shown. */
export function pictureSvg(
  puzzle: Exercise['puzzle'],
  examine: () => Exercise,
  options: PictureOptions,
): string {
  const picture = oneOf('the picture', options.picture ?? 'puzzle', PICTURES);
  const palette =
    PALETTES[
      oneOf('the palette', options.palette ?? (picture === 'city' ? 'light' : 'print'), PALETTE_NAMES)
    ];
  const [title, cellMm] = [readTitle(options.title ?? ''), readCellMm(options.cellMm ?? 15)];
  const [control] = title.match(CONTROL_CHARACTERS) ?? [];
  if (control) throw new PuzzleError(`the title has ${quoted(control)}, a control character`);
  const exercise = picture === 'puzzle' ? undefined : examine();
  if (exercise && exercise.status !== 'unique') {
    throw new PuzzleError(`there is no ${picture} to draw: the puzzle ${NO_ANSWER[exercise.status]}`);
  }
  const drawing = (picture === 'city' ? drawCity : drawGrid)(puzzle, { grid: exercise?.solution, palette });
  const unitMm = cellMm / (picture === 'city' ? LOT : CELL);
  return toSvg(framed(drawing, title, palette), { unitMm, background: palette.paper });
}

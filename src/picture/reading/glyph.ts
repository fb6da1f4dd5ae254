// Reads one place. The network takes a wide look, which tells where a digit is and how tall, and then a close one.
import { runNetwork } from '../network.ts';
import { asShares, best, median, range, sum } from '../numbers.ts';
import { type Projection, patchAt } from '../projection.ts';
import { greyOf, type Pyramid } from '../pyramid.ts';

export type Colour = [red: number, green: number, blue: number];

/** A square of the grid, in cells. */
export interface Spot {
  x: number;
  y: number;
  side: number;
}

export interface Glyph {
  /** The chance of no digit, and of each from 1 to 9. */
  chances: number[];
  /** The logarithm of the odds that it is handwritten. */
  writtenOdds: number;
  /** Its middle and its height, in cells. */
  x: number;
  y: number;
  height: number;
  ink: Colour;
  paper: Colour;
}

const WINDOW = 32;
/** A digit's height in a close look, as a share of the window. */
const CLOSE_HEIGHT = 0.58;
/** Less contrast than this is not stretched, and under half of it is bare paper. */
const FAINT = 16;
/** The pixels that set paper and ink: those at the window's edge are often a line or a neighbour. */
const MIDDLE = range(WINDOW * WINDOW).filter((at) =>
  [at % WINDOW, at >> 5].every((step) => step >= 6 && step < 26),
);

const WITHIN = MIDDLE.filter((at) => Math.abs((at % WINDOW) - 15.5) < 6);
const BESIDE = MIDDLE.filter((at) => Math.abs((at % WINDOW) - 15.5) > 8);

function spreadOf(values: Float32Array): number {
  let [total, squares] = [0, 0];
  for (const at of MIDDLE) {
    total += values[at];
    squares += values[at] ** 2;
  }
  return Math.sqrt(Math.max(0, squares - total ** 2 / MIDDLE.length));
}

function channelOf(colours: Float32Array, channel: number): Float32Array {
  const values = new Float32Array(colours.length / 3);
  for (let at = 0; at < values.length; at++) values[at] = colours[3 * at + channel];
  return values;
}

/** Brightness, unless one colour shows far more, as with yellow on white. */
function clearestOf(colours: Float32Array): Float32Array {
  const grey = greyOf(colours);
  const views = [grey, ...range(3).map((channel) => channelOf(colours, channel))];
  return best(views, (view) => spreadOf(view) * (view === grey ? 1.6 : 1)) as Float32Array;
}

/** Paper becomes 0 and ink 1, whichever is darker. The twin of `normalised` in scripts/training/train.py. */
function normalised(values: Float32Array): Float32Array | undefined {
  const paper = median(MIDDLE.map((at) => values[at]));
  let [skew, contrast] = [0, 0];
  for (const at of MIDDLE) {
    const ink = values[at] - paper;
    skew += ink * ink * ink;
    contrast = Math.max(contrast, Math.abs(ink));
  }
  if (contrast < FAINT / 2) return undefined;
  const scale = (skew < 0 ? -1 : 1) / Math.max(FAINT, contrast);
  return values.map((value) => Math.max(-1.5, Math.min(1.5, (value - paper) * scale)));
}

function colourOf(colours: Float32Array, pixels: readonly number[]): Colour {
  return range(3).map((channel) => median(pixels.map((at) => colours[3 * at + channel]))) as Colour;
}

/** In a close look the paper is what lies beside the digit, and the ink what differs most from it. */
function coloursOf(colours: Float32Array, values: Float32Array): Pick<Glyph, 'ink' | 'paper'> {
  const paper = median(BESIDE.map((at) => values[at]));
  const sign = Math.sign(sum(WITHIN.map((at) => (values[at] - paper) ** 3)));
  const inked = WITHIN.toSorted((a, b) => sign * (values[b] - values[a])).slice(0, 24);
  return { ink: colourOf(colours, inked), paper: colourOf(colours, BESIDE) };
}

export function digitOf({ chances }: Pick<Glyph, 'chances'>): number {
  return chances.indexOf(Math.max(...chances));
}

export function blankAt({ x, y }: Pick<Spot, 'x' | 'y'>): Glyph {
  const chances = range(10).map((digit) => (digit === 0 ? 1 : 0));
  return { chances, writtenOdds: 0, x, y, height: 0, ink: [0, 0, 0], paper: [0, 0, 0] };
}

/** A slanted view squeezes digits and cells alike, but the oblong cells of a table hold digits of the usual shape. */
function narrowingOf(project: Projection): number {
  const [near, far] = [patchAt(project, 0.5, 0.5, 1), patchAt(project, 3.5, 3.5, 1)];
  const isLevel = [near, far].every(
    ({ across, down }) => Math.abs(across.y / across.x) + Math.abs(down.x / down.y) < 0.04,
  );
  return isLevel ? Math.abs(near.down.y / near.across.x) : 1;
}

export class Eye {
  /** The width of a window, in cells, over its height. */
  readonly narrowing: number;
  private readonly pyramid: Pyramid;
  private readonly project: Projection;

  constructor(pyramid: Pyramid, project: Projection) {
    this.pyramid = pyramid;
    this.project = project;
    this.narrowing = narrowingOf(project);
  }

  look(spot: Spot): Glyph {
    const width = spot.side * this.narrowing;
    const colours = this.pyramid.sample(patchAt(this.project, spot.x, spot.y, width, spot.side), WINDOW);
    const values = clearestOf(colours);
    const window = normalised(values);
    if (!window) return blankAt(spot);
    const outputs = [...runNetwork(window)];
    const [writtenOdds, right, lower, logHeight] = outputs.slice(10);
    return {
      chances: asShares(outputs.slice(0, 10).map(Math.exp)),
      writtenOdds,
      x: spot.x + right * width,
      y: spot.y + lower * spot.side,
      height: Math.exp(logHeight) * CLOSE_HEIGHT * spot.side,
      ...coloursOf(colours, values),
    };
  }

  /** At a digit of this height, or where one would be. */
  lookClosely({ x, y, height }: Pick<Glyph, 'x' | 'y' | 'height'>): Glyph {
    return this.look({ x, y, side: height / CLOSE_HEIGHT });
  }

  /** Follows up a wide look. From close by a pencil mark is a digit too, so on that the wide look has an equal say. */
  confirm(wide: Glyph): Glyph {
    if (wide.chances[0] > 0.97) return wide;
    const close = this.lookClosely(wide);
    if (close.height === 0) return close;
    const digits = asShares(
      range(9).map((at) => wide.chances[at + 1] ** 0.35 * close.chances[at + 1] ** 0.65),
    );
    const [none, some] = asShares([
      Math.sqrt(wide.chances[0] * close.chances[0]),
      Math.sqrt((1 - wide.chances[0]) * (1 - close.chances[0])) + 1e-9,
    ]);
    return {
      ...close,
      chances: [none, ...digits.map((share) => share * some)],
      writtenOdds: (wide.writtenOdds + close.writtenOdds) / 2,
    };
  }
}

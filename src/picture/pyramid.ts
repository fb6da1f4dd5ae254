// A picture at every halving of its size, so that a patch of any size is sampled without aliasing.
import type { Pixels, Point } from './types.ts';

/** A parallelogram in the picture: its middle, and its whole width and height as vectors. */
export interface Patch {
  middle: Point;
  across: Point;
  down: Point;
}

export function brightness(red: number, green: number, blue: number): number {
  return 0.3 * red + 0.55 * green + 0.15 * blue;
}

/** A background that is transparent shows in a sample of the pixels. The step is a prime, so it meets every column. */
function isOpaque({ data }: Pixels): boolean {
  for (let at = 3; at < data.length; at += 4 * 61) if (data[at] < 255) return false;
  return true;
}

/** What is transparent becomes white, or black if nothing dark is drawn on it. */
function flattened({ width, height, data }: Pixels): Pixels {
  let hasDarkInk = false;
  for (let at = 0; at < data.length && !hasDarkInk; at += 4)
    hasDarkInk = data[at + 3] > 128 && data[at + 1] < 160;
  const backdrop = hasDarkInk ? 255 : 0;
  const flat = new Uint8Array(data.length);
  for (let at = 0; at < data.length; at++) flat[at] = backdrop + ((data[at] - backdrop) * data[at | 3]) / 255;
  return { width, height, data: flat };
}

/** A pixel is one word, and every other byte of it has room beside it for the sum of four. */
function halveRow(pixels: Int32Array, start: number, below: number, half: Int32Array): void {
  const BYTES = 0x00ff00ff;
  for (let x = 0, at = start; x < half.length; x++, at += 2) {
    const a = pixels[at];
    const b = pixels[at + 1];
    const c = pixels[at + below];
    const d = pixels[at + below + 1];
    const even = (a & BYTES) + (b & BYTES) + (c & BYTES) + (d & BYTES);
    const odd = ((a >> 8) & BYTES) + ((b >> 8) & BYTES) + ((c >> 8) & BYTES) + ((d >> 8) & BYTES);
    half[x] = ((even >> 2) & BYTES) | (((odd >> 2) & BYTES) << 8);
  }
}

function halved({ width: wide, height: tall, data }: Pixels): Pixels {
  const [width, height] = [wide >> 1, tall >> 1];
  const aligned = data.byteOffset % 4 === 0 ? data : new Uint8Array(data);
  const pixels = new Int32Array(aligned.buffer, aligned.byteOffset, wide * tall);
  const half = new Int32Array(width * height);
  for (let y = 0; y < height; y++)
    halveRow(pixels, 2 * y * wide, wide, half.subarray(y * width, (y + 1) * width));
  return { width, height, data: new Uint8Array(half.buffer) };
}

export class Pyramid {
  /** Level n is 2^n times smaller than the picture. Alpha is ignored. */
  readonly levels: Pixels[];

  constructor(pixels: Pixels) {
    let level = isOpaque(pixels) ? pixels : flattened(pixels);
    this.levels = [level];
    while (Math.min(level.width, level.height) >= 32) {
      level = halved(level);
      this.levels.push(level);
    }
  }

  /** The patch as rows of red, green and blue. Beyond the picture, its edge goes on. */
  sample({ middle, across, down }: Patch, columns: number, rows: number = columns): Float32Array {
    const step = Math.min(Math.hypot(across.x, across.y) / columns, Math.hypot(down.x, down.y) / rows);
    const depth = Math.max(0, Math.min(this.levels.length - 1, Math.floor(Math.log2(step) + 0.3) || 0));
    const { width, height, data } = this.levels[depth];
    const scale = 2 ** -depth;
    const colours = new Float32Array(columns * rows * 3);
    for (let row = 0, to = 0; row < rows; row++) {
      const v = (row + 0.5) / rows - 0.5;
      for (let col = 0; col < columns; col++) {
        const u = (col + 0.5) / columns - 0.5;
        const x = Math.max(0, Math.min(width - 1.001, (middle.x + u * across.x + v * down.x) * scale - 0.5));
        const y = Math.max(0, Math.min(height - 1.001, (middle.y + u * across.y + v * down.y) * scale - 0.5));
        const right = x - (x | 0);
        const lower = y - (y | 0);
        const from = ((y | 0) * width + (x | 0)) * 4;
        for (let at = from; at < from + 3; at++) {
          const above = data[at] + (data[at + 4] - data[at]) * right;
          const under = data[at + width * 4] + (data[at + width * 4 + 4] - data[at + width * 4]) * right;
          colours[to++] = above + (under - above) * lower;
        }
      }
    }
    return colours;
  }
}

export function greyOf(colours: Float32Array): Float32Array {
  const grey = new Float32Array(colours.length / 3);
  for (let at = 0; at < grey.length; at++) {
    grey[at] = brightness(colours[3 * at], colours[3 * at + 1], colours[3 * at + 2]);
  }
  return grey;
}

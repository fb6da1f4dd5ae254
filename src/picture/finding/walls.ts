// Ways to tell the walls between cells from their insides. No one way suits every picture, so all are tried.
import { brightness } from '../pyramid.ts';
import type { Pixels } from '../types.ts';

/** Averages along the rows, and gives the result transposed: twice over is a box blur. */
function smearedAndTransposed(values: Float32Array, width: number, radius: number): Float32Array {
  const height = values.length / width;
  const result = new Float32Array(values.length);
  const share = 1 / (2 * radius + 1);
  for (let y = 0; y < height; y++) {
    const first = y * width;
    const last = first + width - 1;
    let total = 0;
    for (let at = first - radius; at <= first + radius; at++)
      total += values[Math.max(first, Math.min(last, at))];
    for (let at = first, to = y; at <= last; at++, to += height) {
      result[to] = total * share;
      total += values[Math.min(last, at + radius + 1)] - values[Math.max(first, at - radius)];
    }
  }
  return result;
}

function blurred(values: Float32Array, width: number, radius: number): Float32Array {
  return smearedAndTransposed(smearedAndTransposed(values, width, radius), values.length / width, radius);
}

/** Where the picture is darker than its surroundings by a share of them, or lighter if the share is negative. */
function ridges(fine: Float32Array, around: Float32Array, share: number): Uint8Array {
  const walls = new Uint8Array(fine.length);
  for (let at = 0; at < walls.length; at++) walls[at] = +((around[at] - fine[at]) / share > around[at] + 30);
  return walls;
}

/** How far each pixel's colour is from that of its neighbours to the right and below. */
function steps({ width, height, data }: Pixels): Uint8Array {
  const result = new Uint8Array(width * height);
  for (let at = 0; at < result.length - width; at++) {
    let step = 0;
    for (let byte = 4 * at; byte < 4 * at + 3; byte++) {
      step = Math.max(
        step,
        Math.abs(data[byte] - data[byte + 4]),
        Math.abs(data[byte] - data[byte + 4 * width]),
      );
    }
    result[at] = step;
  }
  return result;
}

function above(values: Uint8Array, least: number): Uint8Array {
  const walls = new Uint8Array(values.length);
  for (let at = 0; at < walls.length; at++) walls[at] = +(values[at] > least);
  return walls;
}

/** Masks of the picture, in which 1 is a wall. */
export function* wallMasks(pixels: Pixels): Generator<Uint8Array> {
  const { width, height, data } = pixels;
  const grey = new Float32Array(width * height);
  for (let at = 0; at < grey.length; at++)
    grey[at] = brightness(data[4 * at], data[4 * at + 1], data[4 * at + 2]);
  const fine = blurred(grey, width, 1);
  const around = blurred(fine, width, 6);
  for (const share of [0.005, 0.02, -0.015]) yield ridges(fine, around, share);
  const colourSteps = steps(pixels);
  for (const least of [3, 14]) yield above(colourSteps, least);
}

// Runs the small convolutional network of scripts/training/train.py. Values lie by row, column and channel.
import type { PackedLayer } from './packed-layer.ts';
import { LAYERS } from './weights.ts';

/** This many outputs are summed at once, in registers. */
const LANES = 8;

export interface Layer {
  kernel: number;
  stride: number;
  padding: number;
  inputs: number;
  outputs: number;
  /** `outputs`, rounded up to whole lanes. */
  width: number;
  biases: Float32Array;
  /** By row, column, input and output. */
  weights: Float32Array;
}

/** Every platform has it, but not the language's types. */
declare function atob(base64: string): string;

function bytesOfBase64(base64: string): Uint8Array {
  const text = atob(base64);
  return new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
}

export function unpack({ kernel, stride, padding, ...packed }: PackedLayer): Layer {
  const scales = new Float32Array(bytesOfBase64(packed.scales).buffer);
  const bytes = new Int8Array(bytesOfBase64(packed.weights).buffer);
  const outputs = scales.length;
  const taps = bytes.length / outputs;
  const width = Math.ceil(outputs / LANES) * LANES;
  const weights = new Float32Array(taps * width);
  for (let output = 0; output < outputs; output++) {
    for (let tap = 0; tap < taps; tap++)
      weights[tap * width + output] = bytes[output * taps + tap] * scales[output];
  }
  const biases = new Float32Array(width);
  biases.set(new Float32Array(bytesOfBase64(packed.biases).buffer));
  return { kernel, stride, padding, inputs: taps / kernel ** 2, outputs, width, biases, weights };
}

/** Most of a layer's inputs are zero, so those under the kernel that are not are listed first. */
const liveValues = new Float32Array(2048);
const liveOffsets = new Int32Array(2048);

function listLive(layer: Layer, values: Float32Array, side: number, top: number, left: number): number {
  const { kernel, inputs, width } = layer;
  const from = Math.max(0, -left) * inputs;
  const to = Math.min(kernel, side - left) * inputs;
  let count = 0;
  for (let row = Math.max(0, -top); row < Math.min(kernel, side - top); row++) {
    const start = ((top + row) * side + left) * inputs;
    for (let tap = from; tap < to; tap++) {
      const value = values[start + tap];
      liveValues[count] = value;
      liveOffsets[count] = (row * kernel * inputs + tap) * width;
      count += +(value !== 0);
    }
  }
  return count;
}

function addLive(
  { weights, biases, width }: Layer,
  count: number,
  result: Float32Array,
  start: number,
): void {
  for (let lane = 0; lane < width; lane += LANES) {
    let a = biases[lane];
    let b = biases[lane + 1];
    let c = biases[lane + 2];
    let d = biases[lane + 3];
    let e = biases[lane + 4];
    let f = biases[lane + 5];
    let g = biases[lane + 6];
    let h = biases[lane + 7];
    for (let live = 0; live < count; live++) {
      const value = liveValues[live];
      const at = liveOffsets[live] + lane;
      a += value * weights[at];
      b += value * weights[at + 1];
      c += value * weights[at + 2];
      d += value * weights[at + 3];
      e += value * weights[at + 4];
      f += value * weights[at + 5];
      g += value * weights[at + 6];
      h += value * weights[at + 7];
    }
    const to = start + lane;
    result[to] = a;
    result[to + 1] = b;
    result[to + 2] = c;
    result[to + 3] = d;
    result[to + 4] = e;
    result[to + 5] = f;
    result[to + 6] = g;
    result[to + 7] = h;
  }
}

export function convolve(layer: Layer, values: Float32Array): Float32Array {
  const { kernel, stride, padding, inputs, width } = layer;
  const side = Math.sqrt(values.length / inputs);
  const steps = Math.floor((side + 2 * padding - kernel) / stride) + 1;
  const result = new Float32Array(steps * steps * width);
  for (let row = 0; row < steps; row++) {
    for (let col = 0; col < steps; col++) {
      const count = listLive(layer, values, side, row * stride - padding, col * stride - padding);
      addLive(layer, count, result, (row * steps + col) * width);
    }
  }
  return result;
}

let layers: Layer[] | undefined;

export function runNetwork(window: Float32Array): Float32Array {
  layers ??= LAYERS.map(unpack);
  let values = convolve(layers[0], window);
  for (const layer of layers.slice(1)) {
    for (let at = 0; at < values.length; at++) values[at] = (values[at] + Math.abs(values[at])) / 2;
    values = convolve(layer, values);
  }
  return values;
}

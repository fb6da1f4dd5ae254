import { expect, test } from 'vitest';
import { Random } from '../../src/model/random.ts';
import { convolve, unpack } from '../../src/picture/network.ts';
import { LAYERS } from '../../src/picture/weights.ts';

test.for(LAYERS.map((layer, index) => ({ layer: unpack(layer), index })))(
  'layer $index agrees with the definition of a convolution',
  ({ layer }) => {
    const { kernel, stride, padding, inputs, outputs, width, weights, biases } = layer;
    const random = new Random(inputs);
    const side = 4;
    const values = new Float32Array(side * side * inputs).map(
      () => random.below(2) * (random.below(200) / 100 - 1),
    );
    const result = convolve(layer, values);
    const steps = Math.sqrt(result.length / width);
    let worst = 0;
    for (let pixel = 0; pixel < steps * steps; pixel++) {
      for (let output = 0; output < outputs; output++) {
        let total = biases[output];
        for (let tap = 0; tap < kernel * kernel * inputs; tap++) {
          const y = Math.floor(pixel / steps) * stride - padding + Math.floor(tap / inputs / kernel);
          const x = (pixel % steps) * stride - padding + (Math.floor(tap / inputs) % kernel);
          if (Math.min(x, y) >= 0 && Math.max(x, y) < side) {
            total += values[(y * side + x) * inputs + (tap % inputs)] * weights[tap * width + output];
          }
        }
        worst = Math.max(worst, Math.abs(total - result[pixel * width + output]));
      }
    }
    expect(worst).toBeLessThan(1e-4);
  },
);

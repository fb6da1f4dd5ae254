// Makes a drawing look photographed: tilted, bent, out of focus, unevenly lit and noisy.
import { type Canvas, createCanvas } from '@napi-rs/canvas';
import type { Random } from '../../../src/model/random.ts';
import type { Pixels } from '../../../src/picture/types.ts';
import { pixelsOf } from './draw.ts';

export function between(random: Random, least: number, most: number): number {
  return least + ((most - least) * random.below(10_000)) / 10_000;
}

function blurred(page: Canvas, radius: number): Pixels {
  const canvas = createCanvas(page.width, page.height);
  const pen = canvas.getContext('2d');
  pen.drawImage(page, 0, 0);
  pen.filter = `blur(${radius}px)`;
  pen.drawImage(page, 0, 0);
  return pixelsOf(canvas);
}

/** Up to 15° of turn, a far edge up to a quarter shorter, and a blur of up to a four-hundredth of the page. */
export function photograph(page: Canvas, random: Random): Pixels {
  const around = (most: number): number => between(random, -most, most);
  const source = blurred(page, between(random, 0.3, 1) * (page.width / 400));
  const [width, height] = [Math.round(page.width * 1.1), Math.round(page.height * 1.1)];
  const [angle, leanX, leanY, bend, phase] = [
    around(0.26),
    around(0.25),
    around(0.25),
    around(0.012),
    around(3),
  ];
  const [shadowAt, shadowSlant, shadow, noise] = [
    around(0.4),
    around(1),
    between(random, 0, 0.45),
    between(random, 4, 22),
  ];
  const [sin, cos, tint] = [
    Math.sin(angle),
    Math.cos(angle),
    [0.92, 0.9 + around(0.04), 0.82 + around(0.08)],
  ];
  const data = new Uint8ClampedArray(width * height * 4).fill(255);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const u = (x - width / 2) / source.width;
      const v = (y - height / 2) / source.width;
      const depth = 1 + leanX * u + leanY * v;
      const fromX = ((cos * u - sin * v) / depth + 0.5) * source.width;
      const fromY =
        ((sin * u + cos * v) / depth + bend * Math.sin(7 * u + phase)) * source.width + source.height / 2;
      const isOnPage = fromX >= 0 && fromY >= 0 && fromX < source.width - 1 && fromY < source.height - 1;
      const light = 1 - shadow / (1 + Math.exp(-25 * (u + shadowSlant * v - shadowAt)));
      const grain = around(noise / 2) + around(noise / 2);
      const right = fromX - (fromX | 0);
      const lower = fromY - (fromY | 0);
      const from = ((fromY | 0) * source.width + (fromX | 0)) * 4;
      for (let channel = 0; channel < 3; channel++) {
        const at = from + channel;
        const under = at + 4 * source.width;
        const value = isOnPage
          ? (source.data[at] * (1 - right) + source.data[at + 4] * right) * (1 - lower) +
            (source.data[under] * (1 - right) + source.data[under + 4] * right) * lower
          : 70;
        data[(y * width + x) * 4 + channel] = (25 + 0.9 * value) * light * tint[channel] + grain;
      }
    }
  }
  return { width, height, data };
}

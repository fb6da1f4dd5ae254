import { type Cell, SIDES } from '../data/puzzle.ts';
import { patchAt } from './projection.ts';
import type { Pyramid } from './pyramid.ts';
import type { GridReading } from './reading/grid.ts';
import type { Pixels } from './types.ts';

/** The grid seen from straight above, a cell at a time, in a frame of one cell that holds the clues. */
export function straightened(pyramid: Pyramid, { placement, ring }: GridReading, cellPixels: number): Pixels {
  const { size, project } = placement;
  const width = (size + 2) * cellPixels;
  const data = new Uint8ClampedArray(width * width * 4);
  const paint = ({ row, col }: Cell, x: number, y: number): void => {
    const colours = pyramid.sample(patchAt(project, x, y, 1), cellPixels);
    for (let at = 0; at < cellPixels ** 2; at++) {
      const line = (row + 1) * cellPixels + Math.floor(at / cellPixels);
      const to = 4 * (line * width + (col + 1) * cellPixels + (at % cellPixels));
      for (let channel = 0; channel < 3; channel++) data[to + channel] = colours[3 * at + channel];
      data[to + 3] = 255;
    }
  };
  for (let row = 0; row < size; row++)
    for (let col = 0; col < size; col++) paint({ row, col }, col + 0.5, row + 0.5);
  for (const side of SIDES) {
    const edge = side === 'top' || side === 'left' ? -1 : size;
    for (const [index, { x, y }] of ring[side].entries()) {
      if (side === 'top' || side === 'bottom') paint({ row: edge, col: index }, index + 0.5, y);
      else paint({ row: index, col: edge }, x, index + 0.5);
    }
  }
  return { width, height: width, data };
}

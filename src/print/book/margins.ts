// Where a bound page may be printed on. Lengths are in points.
import type { Box } from '../../render/drawing.ts';
import { INCH, type PaperSize } from '../paper.ts';

/** At the top, the foot and the outer edge. The running head and the page number stay inside it too. */
export const MARGIN: number = 0.5 * INCH;
const HEAD_HEIGHT = 28;
export const FOOT_HEIGHT = 26;

/** A thicker book opens less far. These are the least inner margins that Amazon KDP accepts, in inches. */
const LEAST_GUTTERS = [
  { upToPages: 150, inches: 0.375 },
  { upToPages: 300, inches: 0.5 },
  { upToPages: 500, inches: 0.625 },
  { upToPages: 700, inches: 0.75 },
];
const LEAST_GUTTER_BEYOND = 0.875;
/** What can be read beside the spine is still too close to it for a pencil. */
const ROOM_TO_WRITE = 0.25;

export function gutterFor(pageCount: number): number {
  const least = LEAST_GUTTERS.find(({ upToPages }) => pageCount <= upToPages)?.inches ?? LEAST_GUTTER_BEYOND;
  return (least + ROOM_TO_WRITE) * INCH;
}

/** Of a right-hand page, without its head and foot. */
export function bodyOf({ width, height }: PaperSize, gutter: number): Box {
  const y = MARGIN + HEAD_HEIGHT;
  return { x: gutter, y, width: width - gutter - MARGIN, height: height - y - MARGIN - FOOT_HEIGHT };
}

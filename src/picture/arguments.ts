import { pictureError } from './errors.ts';
import { cross } from './projection.ts';
import { type Corners, LARGEST_SIZE, type PictureOptions, type Pixels, SMALLEST_SIZE } from './types.ts';

const MOST_MEGAPIXELS = 50;

export function checkDimensions({ width, height }: Pick<Pixels, 'width' | 'height'>): void {
  if (width * height > MOST_MEGAPIXELS * 1e6) {
    throw pictureError('picture-too-many-pixels', { width, height, megapixels: MOST_MEGAPIXELS });
  }
}

export function checkPixels(image: Pixels): void {
  const { width, height, data } = image ?? {};
  if (![width, height].every((side) => Number.isInteger(side) && side > 0)) throw pictureError('not-pixels');
  checkDimensions(image);
  if (!ArrayBuffer.isView(data) || data.BYTES_PER_ELEMENT !== 1) throw pictureError('not-pixels');
  if (data.length !== width * height * 4)
    throw pictureError('pixels-length', { width, height, length: data.length });
}

/** They go clockwise round a convex shape. */
export function enclosesGrid(corners: Corners): boolean {
  return corners.every((a, at) => {
    const [b, c] = [corners[(at + 1) % 4], corners[(at + 2) % 4]];
    return cross({ x: b.x - a.x, y: b.y - a.y }, { x: c.x - b.x, y: c.y - b.y }) > 16;
  });
}

export function checkOptions({ corners, size }: PictureOptions, { width, height }: Pixels): void {
  if (size !== undefined && !(Number.isInteger(size) && size >= SMALLEST_SIZE && size <= LARGEST_SIZE)) {
    throw pictureError('picture-size-range', { least: SMALLEST_SIZE, most: LARGEST_SIZE });
  }
  if (corners === undefined) return;
  const isWithin = (value: unknown, side: number): boolean =>
    typeof value === 'number' && value >= -side && value <= 2 * side;
  const arePoints =
    Array.isArray(corners) &&
    corners.length === 4 &&
    corners.every((corner) => isWithin(corner?.x, width) && isWithin(corner?.y, height));
  if (!arePoints || !enclosesGrid(corners)) throw pictureError('picture-corners');
}

export { readPicture } from './read.ts';
export type {
  Corners,
  PictureOptions,
  PictureReading,
  PictureResult,
  Pixels,
  Place,
  Point,
} from './types.ts';

// The page's pictures, drawn in a worker.
import { strToU8, zipSync } from 'fflate/browser';
import type { Exercise } from '../../print/exercise.ts';
import { type PictureOptions, pictureFiles, pictureSvg } from '../../print/picture.ts';

export function drawPicture(exercise: Exercise, options: PictureOptions): string {
  return pictureSvg(exercise.puzzle, () => exercise, options);
}

export function zipPictures(
  exercises: readonly Exercise[],
  firstNumber: number,
  options: PictureOptions,
): Blob {
  const files = pictureFiles(exercises, firstNumber, options).map(([name, svg]) => [name, strToU8(svg)]);
  return new Blob([new Uint8Array(zipSync(Object.fromEntries(files)))]);
}

// What is checked of a file before any decoder sees it, in Node and in the app alike.
import { imageMeta } from 'image-meta';
import { checkDimensions } from './arguments.ts';
import { pictureError } from './errors.ts';
import { type PictureFormat, pictureFormatOf } from './signature.ts';

const MOST_MEGABYTES = 30;

export function checkFileSize(bytes: number): void {
  if (bytes > MOST_MEGABYTES * 1e6)
    throw pictureError('picture-file-too-large', { megabytes: MOST_MEGABYTES });
}

/** The formats that every decoder has. A browser may have more. */
export function isUsualFormat(format: PictureFormat): format is 'JPEG' | 'PNG' | 'WebP' {
  return format === 'JPEG' || format === 'PNG' || format === 'WebP';
}

/** Decoders fill in the rest of a JPEG that is cut short, and half a puzzle would be read as a whole one. */
function isWholeJpeg(bytes: Uint8Array): boolean {
  let at = 2;
  // The segments before the pixels are skipped by their lengths, since one may hold a whole thumbnail.
  while (bytes[at] === 0xff && bytes[at + 1] !== 0xda)
    at += bytes[at + 1] === 0xff ? 1 : 2 + bytes[at + 2] * 256 + bytes[at + 3];
  for (at = bytes.indexOf(0xff, at); at >= 0; at = bytes.indexOf(0xff, at + 1))
    if (bytes[at + 1] === 0xd9) return true;
  return false;
}

function isWhole(bytes: Uint8Array, format: PictureFormat): boolean {
  if (format === 'JPEG') return isWholeJpeg(bytes);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  if (format === 'WebP') return view.getUint32(4, true) + 8 <= bytes.length;
  for (let at = 8; at + 12 <= bytes.length; at += 12 + view.getUint32(at)) {
    if (String.fromCharCode(...bytes.subarray(at + 4, at + 8)) === 'IEND') return true;
  }
  return false;
}

function headerOf(bytes: Uint8Array): { width: number; height: number } | undefined {
  try {
    return imageMeta(bytes);
  } catch {
    return undefined;
  }
}

/** Refuses a file that is no picture, is cut short, or is too large to decode. */
export function inspectFile(bytes: Uint8Array): PictureFormat {
  checkFileSize(bytes.length);
  const format = pictureFormatOf(bytes);
  if (!format) throw pictureError('not-a-picture');
  const header = headerOf(bytes);
  if (header) checkDimensions(header);
  if (isUsualFormat(format) && !(header && isWhole(bytes, format)))
    throw pictureError('picture-damaged', { format });
  return format;
}

/** For a file that passed `inspectFile`, and that a decoder then refused. */
export function undecodable(format: PictureFormat): Error {
  if (format === 'HEIC') return pictureError('picture-heic');
  return pictureError(isUsualFormat(format) ? 'picture-damaged' : 'picture-format', { format });
}

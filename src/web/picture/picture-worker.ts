// Decodes and reads a picture off the page's thread. It is one file, fetched on first use: see reader.ts.
import { expose } from 'comlink';
import type { Puzzle } from '../../data/puzzle.ts';
import { checkDimensions, checkOptions } from '../../picture/arguments.ts';
import { checkFileSize, inspectFile, undecodable } from '../../picture/file.ts';
import { Pyramid } from '../../picture/pyramid.ts';
import { findPuzzle, resultOf } from '../../picture/read.ts';
import { straightened } from '../../picture/straighten.ts';
import type { PictureOptions, PictureReading, Pixels } from '../../picture/types.ts';
import { check } from '../../solve/check.ts';
import { onDemand } from '../worker/on-demand.ts';

export interface Scan {
  /** The whole picture, small enough to show, and the size that its corners are measured in. */
  preview: Pixels;
  width: number;
  height: number;
  found?: { reading: PictureReading; straight: Pixels };
}

/** A phone's canvas holds little more, and a grid needs far less. */
const MOST_PIXELS = 12_600_000;
const PREVIEW_SIDE = 1400;
const CELL_PIXELS = 80;

async function decode(file: Blob): Promise<Pixels> {
  checkFileSize(file.size);
  const format = inspectFile(new Uint8Array(await file.arrayBuffer()));
  const bitmap = await createImageBitmap(file).catch(() => Promise.reject(undecodable(format)));
  checkDimensions(bitmap);
  const shrink = Math.ceil(Math.sqrt((bitmap.width * bitmap.height) / MOST_PIXELS));
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.ceil(side / shrink));
  const pen = new OffscreenCanvas(width, height).getContext('2d') as OffscreenCanvasRenderingContext2D;
  pen.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return pen.getImageData(0, 0, width, height);
}

async function scan(file: Blob, options: PictureOptions): Promise<Scan> {
  const pixels = await decode(file);
  checkOptions(options, pixels);
  const pyramid = new Pyramid(pixels);
  const reading = findPuzzle(pyramid, options);
  const { width, height, data } =
    pyramid.levels.find((level) => Math.max(level.width, level.height) <= PREVIEW_SIDE) ?? pixels;
  return {
    preview: { width, height, data: data.map((value, at) => (at % 4 === 3 ? 255 : value)) },
    width: pixels.width,
    height: pixels.height,
    found: reading && { reading: resultOf(reading), straight: straightened(pyramid, reading, CELL_PIXELS) },
  };
}

function verdictOn(puzzle: Puzzle): PictureReading['verdict'] {
  return check(puzzle, { timeoutMs: 2000 }).status;
}

const api = onDemand({ scan: async () => scan, verdictOn: async () => verdictOn });

export type PictureApi = typeof api;

expose(api);

import type { Cell, Grid, Puzzle, Side } from '../data/puzzle.ts';

/** Pixels as a canvas gives them: row by row, four bytes each (red, green, blue, alpha). */
export interface Pixels {
  width: number;
  height: number;
  data: Uint8Array | Uint8ClampedArray;
}

/** In pixels, from the top left corner of the picture. */
export interface Point {
  x: number;
  y: number;
}

/** A grid's top left, top right, bottom right and bottom left corners, without its clues. */
export type Corners = [Point, Point, Point, Point];

/** A cell, or the place of a clue. */
export type Place = Cell | { side: Side; index: number };

export interface PictureOptions {
  /** Where the grid is, for when it is not found or another is taken. */
  corners?: Corners;
  /** The number of cells along a side, 4 to 9, for when it is miscounted. */
  size?: number;
}

export interface PictureReading {
  status: 'read';
  puzzle: Puzzle;
  /** The player's answers: digits that are handwritten or of another colour. Missing if there are none. */
  entries?: Grid;
  /** The cells and clues to check against the picture. Never empty unless `verdict` is `unique`. */
  doubtful: Place[];
  /** What `check` says of the puzzle as it was read. */
  verdict: 'unique' | 'multiple' | 'unsolvable' | 'unknown';
  corners: Corners;
}

export type PictureResult = PictureReading | { status: 'not-found' };

export const SMALLEST_SIZE = 4;
export const LARGEST_SIZE = 9;

import { hasClues } from '../data/puzzle.ts';
import { checkOptions, checkPixels } from './arguments.ts';
import type { Candidate } from './finding/extent.ts';
import { findGrids, gridsBetween } from './finding/grids.ts';
import { best } from './numbers.ts';
import { cornersOf, turned } from './projection.ts';
import { Pyramid } from './pyramid.ts';
import { type GridReading, readGrid, worthOf } from './reading/grid.ts';
import { quartersToTurn } from './reading/way-up.ts';
import type { Corners, PictureOptions, PictureReading, PictureResult, Pixels } from './types.ts';

const MOST_GRIDS = 3;

/** It has one solution, and little had to be assumed. */
function isConvincing({ verdict, cost, misfits, digits, doubtful }: GridReading): boolean {
  if (doubtful.length > Math.max(4, digits.length / 2)) return false;
  return verdict === 'unique' && cost < Math.max(4, digits.length / 8) && misfits <= digits.length / 8;
}

/** A crossword, a calendar or a tiled floor is not. */
function isPuzzle({ verdict, misfits, digits, placement }: GridReading): boolean {
  if (verdict === 'unique') return misfits <= digits.length / 3;
  const clear = digits.filter(({ chances }) => Math.max(...chances) > 0.9).length;
  return clear >= Math.max(3, placement.size - 2, digits.length / 2) && misfits <= digits.length / 4;
}

function meritOf(reading: GridReading): number {
  return worthOf(reading) + (reading.digits.length - 4 * reading.misfits - reading.doubtful.length) / 4;
}

/** Nothing suggests that the grid lies otherwise, whatever its puzzle is like. */
function isClear(grid: Candidate, { puzzle, misfits, digits }: GridReading): boolean {
  const isWhole = grid.quality > 0.97 && !grid.isPart && (hasClues(puzzle) || puzzle.box !== undefined);
  return isWhole && misfits <= digits.length / 20 && digits.length >= grid.size;
}

/** The best reading of the ways in which one grid may lie. */
function readRivals(pyramid: Pyramid, grids: readonly Candidate[]): GridReading | undefined {
  const readings: GridReading[] = [];
  let quarters: number | undefined;
  for (const grid of grids) {
    let reading = readGrid(pyramid, turned(grid, quarters ?? 0));
    if (isConvincing(reading)) return reading;
    if (quarters === undefined) {
      quarters = quartersToTurn(pyramid, grid);
      if (quarters) reading = readGrid(pyramid, turned(grid, quarters));
    }
    if (isConvincing(reading) || (grid === grids[0] && isClear(grid, reading))) return reading;
    if (!grid.isPart || (reading.misfits <= 1 && hasClues(reading.puzzle))) readings.push(reading);
  }
  return best(readings, (reading) => meritOf(reading) + (reading === readings[0] ? 2 : 0));
}

export function findPuzzle(pyramid: Pyramid, { corners, size }: PictureOptions): GridReading | undefined {
  if (pyramid.levels.length === 1) return undefined;
  if (corners) return readRivals(pyramid, gridsBetween(pyramid, corners, size));
  let tried = 0;
  for (const found of findGrids(pyramid)) {
    const reading = readRivals(
      pyramid,
      found.filter((grid) => grid.size === (size ?? grid.size)),
    );
    if (reading && isPuzzle(reading)) return reading;
    if (++tried === MOST_GRIDS) break;
  }
  return undefined;
}

export function resultOf({ puzzle, entries, doubtful, verdict, placement }: GridReading): PictureReading {
  const corners = cornersOf(placement).map(({ x, y }) => ({ x: Math.round(x), y: Math.round(y) })) as Corners;
  return { status: 'read', puzzle, ...(entries && { entries }), doubtful, verdict, corners };
}

/** Reads the Skyscrapers or Sudoku in a photo or a screenshot. Of several, it takes the main one. */
export async function readPicture(image: Pixels, options?: PictureOptions): Promise<PictureResult> {
  checkPixels(image);
  checkOptions(options ?? {}, image);
  const reading = findPuzzle(new Pyramid(image), options ?? {});
  return reading ? resultOf(reading) : { status: 'not-found' };
}

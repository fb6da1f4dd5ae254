// The eight ways to rotate or mirror a puzzle.
import { type Grid, type Puzzle, SIDES } from '../data/puzzle.ts';
import { normalizePuzzle } from './validate.ts';

/** Bit 0 mirrors left and right, bit 1 top and bottom; bit 2 then swaps rows with columns. 0 changes nothing. */
export const SYMMETRIES: readonly number[] = [0, 1, 2, 3, 4, 5, 6, 7];

export function transformGrid(grid: Grid, symmetry: number): Grid {
  const rows = symmetry & 2 ? grid.toReversed() : grid;
  const mirrored = rows.map((row) => (symmetry & 1 ? row.toReversed() : [...row]));
  return symmetry & 4 ? mirrored.map((_, col) => mirrored.map((row) => row[col])) : mirrored;
}

function transformNormalized(puzzle: Puzzle, symmetry: number): Puzzle {
  let { top, bottom, left, right, box } = puzzle;
  if (symmetry & 1) [top, bottom, left, right] = [top?.toReversed(), bottom?.toReversed(), right, left];
  if (symmetry & 2) [top, bottom, left, right] = [bottom, top, left?.toReversed(), right?.toReversed()];
  if (symmetry & 4) [top, bottom, left, right, box] = [left, right, top, bottom, box && [box[1], box[0]]];
  const givens = puzzle.givens && transformGrid(puzzle.givens, symmetry);
  return { ...puzzle, top, bottom, left, right, box, givens };
}

/** A normalized copy, turned or mirrored. A single-line puzzle has only one orientation, so it stays as it is. */
export function transformPuzzle(puzzle: Puzzle, symmetry: number): Puzzle {
  return normalizePuzzle(transformNormalized(normalizePuzzle(puzzle), puzzle.singleLine ? 0 : symmetry));
}

/** The symmetry that brings all eight orientations of a puzzle to the same one. */
export function canonicalSymmetry(puzzle: Puzzle): number {
  if (puzzle.singleLine) return 0;
  const plain = normalizePuzzle(puzzle);
  const keys = SYMMETRIES.map((symmetry) => {
    const turned = transformNormalized(plain, symmetry);
    return JSON.stringify([turned.box, SIDES.map((side) => turned[side]), turned.givens]);
  });
  return keys.indexOf(keys.toSorted()[0]);
}

/** Two puzzles are equal under rotation or mirroring exactly when these have the same JSON. */
export function canonicalPuzzle(puzzle: Puzzle): Puzzle {
  return transformPuzzle(puzzle, canonicalSymmetry(puzzle));
}

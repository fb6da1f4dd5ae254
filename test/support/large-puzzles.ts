// Seeded boards of any size, made without a solver.
import { type Grid, PARK, type Puzzle } from '../../src/model/puzzle.ts';
import type { Random } from '../../src/model/random.ts';
import { cluesOf } from '../../src/model/sight.ts';

/** Each row is a random perfect matching of the columns with the heights that they still lack. */
export function randomLatinSquare(size: number, random: Random): Grid {
  const indices = [...Array(size).keys()];
  const lacking = indices.map(() => new Set(indices.map((at) => at + 1)));
  const rows = indices.map(() => {
    const columnOf = new Map<number, number>();
    const place = (col: number, tried: Set<number>): boolean =>
      random.shuffled([...lacking[col]]).some((height) => {
        if (tried.has(height)) return false;
        tried.add(height);
        const holder = columnOf.get(height);
        if (holder !== undefined && !place(holder, tried)) return false;
        columnOf.set(height, col);
        return true;
      });
    for (const col of random.shuffled(indices)) place(col, new Set());
    const row = new Array<number>(size);
    for (const [height, col] of columnOf) {
      row[col] = height;
      lacking[col].delete(height);
    }
    return row;
  });
  return random.shuffled(rows);
}

/** A regular pattern that fits the boxes, with its bands, stacks, lines and heights shuffled. */
function shuffledSudoku([width, height]: [number, number], random: Random): Grid {
  const upTo = (count: number): number[] => random.shuffled([...Array(count).keys()]);
  const lines = (groups: number, each: number): number[] =>
    upTo(groups).flatMap((group) => upTo(each).map((at) => group * each + at));
  const [heights, cols] = [upTo(width * height), lines(height, width)];
  return lines(width, height).map((row) =>
    cols.map(
      (col) => 1 + heights[((row % height) * width + Math.floor(row / height) + col) % heights.length],
    ),
  );
}

/** A filled grid for any rules but diagonals. */
export function largeSolution({ size, box, parks = 0 }: Puzzle, random: Random): Grid {
  const grid = box ? shuffledSudoku(box, random) : randomLatinSquare(size, random);
  return grid.map((row) => row.map((height) => (height > parks ? height - parks : PARK)));
}

/** All the clues of a random grid, and no givens. */
export function openPuzzle(rules: Puzzle, random: Random): Puzzle {
  return { ...rules, ...cluesOf(largeSolution(rules, random), rules.sums) };
}

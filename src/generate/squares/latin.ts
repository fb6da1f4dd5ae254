// Random Latin squares by the Markov chain of Jacobson and Matthews (1996), which tends to the uniform
// distribution over all Latin squares.
//
// A square is a cube of zeros and ones, indexed by row, column and rank, whose every line sums to 1. A move
// picks a box inside the cube and adds 1 and -1 to its corners in turn, which keeps the sums. That may leave
// one entry at -1; the next move then starts from that entry, until the cube is a square again.
import type { Random } from '../../model/random.ts';

/** Where the line through `start` holds a 1. A line through the -1 holds two, and `skip` passes the first. */
function findOne(cube: Int8Array, start: number, stride: number, skip: number): number {
  let toSkip = skip;
  for (let at = 0; ; at++) if (cube[start + at * stride] === 1 && toSkip-- === 0) return at;
}

/** Moves from one square to the next. */
function step(cube: Int8Array, size: number, random: Random): void {
  const area = size * size;
  let row = random.below(size) * area;
  let col = random.below(size) * size;
  let rank = random.below(size);
  // Staying put now and then keeps the chain from alternating between two classes of squares.
  if (cube[row + col + rank] === 1) return;
  for (let choices = 0; ; choices = random.next()) {
    const otherRow = findOne(cube, col + rank, area, choices & 1) * area;
    const otherCol = findOne(cube, row + rank, size, (choices >> 1) & 1) * size;
    const otherRank = findOne(cube, row + col, 1, (choices >> 2) & 1);
    cube[row + col + rank]++;
    cube[row + col + otherRank]--;
    cube[row + otherCol + rank]--;
    cube[row + otherCol + otherRank]++;
    cube[otherRow + col + rank]--;
    cube[otherRow + col + otherRank]++;
    cube[otherRow + otherCol + rank]++;
    if (--cube[otherRow + otherCol + otherRank] === 0) return;
    row = otherRow;
    col = otherCol;
    rank = otherRank;
  }
}

/** A rank for each cell, in reading order. */
export function randomLatinSquare(size: number, random: Random): number[] {
  const indices = [...Array(size).keys()];
  const [rows, cols, ranks] = [0, 1, 2].map(() => random.shuffled(indices));
  const cube = new Int8Array(size ** 3);
  for (const row of indices) {
    for (const col of indices) cube[(row * size + col) * size + ranks[(rows[row] + cols[col]) % size]] = 1;
  }
  // A step takes about `size` moves, so this makes the usual size³ moves, twice over.
  for (let steps = 2 * size * size; steps > 0; steps--) step(cube, size, random);
  return Array.from({ length: size * size }, (_, cell) => findOne(cube, cell * size, 1, 0));
}

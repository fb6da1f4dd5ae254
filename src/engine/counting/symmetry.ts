// Counting by symmetry. When k heights, or k rows or columns, can be swapped without changing the puzzle, each of them
// accounts for the same number of solutions, so one is searched and counts k times.
import { bitCount, hasAtMostOneBit, listBits } from '../../model/bits.ts';
import { type Board, buildingRanks } from '../../model/board.ts';
import type { Budget } from '../../model/budget.ts';

/** A board whose solutions each stand for `weight` solutions of the whole. */
export interface WeightedBoard {
  board: Board;
  weight: bigint;
}

/** A way to cut a board: `bit` at `cell`, which stands for `copies` cases, or else none of those cases. */
interface Orbit {
  cell: number;
  bit: number;
  copies: number;
  rest: number[];
}

/** Clues tell heights apart. Without any, heights are alike when they have the same possible cells. */
function heightOrbit(board: Board): Orbit | undefined {
  if (board.lines.length > 0) return undefined;
  const { candidates } = board;
  const heights = buildingRanks(board);
  for (const rank of listBits(heights)) {
    const bit = 1 << rank;
    const alike = candidates.reduce((same, mask) => same & (mask & bit ? mask : ~mask), heights);
    const cell = candidates.findIndex((mask) => mask & bit);
    if (hasAtMostOneBit(alike) || cell < 0) continue;
    return { cell, bit, copies: bitCount(alike), rest: candidates.with(cell, candidates[cell] & ~alike) };
  }
  return undefined;
}

/** Rows with equal clues and cells are alike, unless other houses or column clues order them. Columns too. */
function lineOrbit(board: Board, kind: 'row' | 'column'): Orbit | undefined {
  const { size, geometry, lines, candidates } = board;
  const { houses } = geometry;
  if (houses.length !== 2 * size || lines.some(({ house }) => houses[house].kind !== kind)) return undefined;
  const parallel = houses.filter((house) => house.kind === kind);
  const descriptions = parallel.map(({ cells }) => {
    const line = lines.find((clued) => clued.cells === cells);
    return [line?.front, line?.back, ...cells.map((cell) => candidates[cell])].join();
  });
  for (const description of descriptions) {
    const firstCells = parallel.flatMap(({ cells }, at) =>
      descriptions[at] === description ? [cells[0]] : [],
    );
    const heights = candidates[firstCells[0]] & buildingRanks(board);
    if (firstCells.length < 2 || heights === 0) continue;
    // The first cells share a house, so at most one of them holds the height and the cases do not overlap.
    const bit = heights & -heights;
    const rest = [...candidates];
    for (const cell of firstCells) rest[cell] &= ~bit;
    return { cell: firstCells[0], bit, copies: firstCells.length, rest };
  }
  return undefined;
}

/** Takes decided heights out of their houses, which shows what is still alike. Undefined on a contradiction. */
function withExclusions(board: Board): Board | undefined {
  const candidates = [...board.candidates];
  const park = board.parks > 0 ? 1 : 0;
  for (const { cells } of board.geometry.houses) {
    for (const cell of cells) {
      const mask = board.candidates[cell];
      if (mask === park || !hasAtMostOneBit(mask)) continue;
      for (const other of cells) if (other !== cell) candidates[other] &= ~mask;
    }
  }
  return candidates.includes(0) ? undefined : { ...board, candidates };
}

/** The symmetries above are those of houses, candidates and lines. Any constraint may break them. */
function findOrbit(board: Board): Orbit | undefined {
  if (board.constraints.length > 0) return undefined;
  return heightOrbit(board) ?? lineOrbit(board, 'row') ?? lineOrbit(board, 'column');
}

/** Boards with no symmetry left, whose weighted solutions add up to those of `whole`. */
export function* cutBySymmetry(whole: Board, budget: Budget): Generator<WeightedBoard> {
  const waiting: WeightedBoard[] = [{ board: whole, weight: 1n }];
  for (let part = waiting.pop(); part; part = waiting.pop()) {
    budget.checkTime();
    const { weight } = part;
    const board = withExclusions(part.board);
    if (!board) continue;
    const orbit = findOrbit(board);
    if (!orbit) {
      yield { board, weight };
      continue;
    }
    budget.spend();
    const candidates = board.candidates.with(orbit.cell, orbit.bit);
    waiting.push({ board: { ...board, candidates: orbit.rest }, weight });
    waiting.push({ board: { ...board, candidates }, weight: weight * BigInt(orbit.copies) });
  }
}

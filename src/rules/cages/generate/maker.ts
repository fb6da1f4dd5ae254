// Every cell starts as a cage of its own, which is as good as a given. Neighbours then merge while the level allows.
import type { Marking } from '../../../data/marking.ts';
import type { Cell, Grid, Level } from '../../../data/puzzle.ts';
import type { Loosening, Maker } from '../../../generate/maker.ts';
import type { Random } from '../../../model/random.ts';

/** Whether cages of these sizes may merge in a round. */
type Fits = (smaller: number, larger: number) => boolean;

/** The sizes up to which cages that are no singles may merge. Each wall draws one. */
const LIMITS: Record<Level, number[]> = {
  easy: [0, 0, 0, 4],
  medium: [0, 0, 0, 4, 4, 5],
  hard: [0, 0, 4, 4, 5],
  expert: [0, 4, 4, 5],
  extreme: [0, 4, 4, 5, 5],
};

function wallsOf(size: number): Cell[][] {
  const cells = Array.from({ length: size * size }, (_, at) => ({
    row: Math.floor(at / size),
    col: at % size,
  }));
  return cells.flatMap((cell) =>
    [
      { row: cell.row, col: cell.col + 1 },
      { row: cell.row + 1, col: cell.col },
    ].flatMap((next) => (next.row < size && next.col < size ? [[cell, next]] : [])),
  );
}

function merging(wall: Cell[], solution: Grid, fits: Fits): Loosening {
  const apply = (cages: readonly Marking[]): readonly Marking[] | undefined => {
    const [one, other] = wall.map(({ row, col }) =>
      cages.find(({ cells }) => cells.some((cell) => cell.row === row && cell.col === col)),
    );
    if (!one || !other) return undefined;
    if (one === other) return cages;
    const sizes = [one.cells.length, other.cells.length];
    if (!fits(Math.min(...sizes), Math.max(...sizes))) return undefined;
    const cells = [...one.cells, ...other.cells];
    const heights = cells.map(({ row, col }) => solution[row][col]).filter((value) => value > 0);
    if (new Set(heights).size < heights.length) return undefined;
    return [
      ...cages.filter((cage) => cage !== one && cage !== other),
      { cells, value: one.value + other.value },
    ];
  };
  return { cells: wall, apply };
}

function joinsSingle(most: number): Fits {
  return (smaller, larger) => smaller === 1 && larger < most;
}

function staysWithin(most: number): Fits {
  return (smaller, larger) => smaller + larger <= most;
}

/** Singles form pairs and triples, those that are left join a neighbour, and then some larger cages form. */
function loosenings(solution: Grid, level: Level, random: Random): Loosening[][] {
  // A small board stays easy unless nearly all that can merge does.
  const isTight = solution.length < 8 && level !== 'easy' && level !== 'medium';
  const limits = isTight ? [5] : LIMITS[level];
  const rounds = [
    () => joinsSingle(random.pick([2, 2, 3])),
    () => joinsSingle(3),
    () => joinsSingle(5),
    () => staysWithin(Math.min(random.pick(limits), solution.length)),
  ];
  return rounds.map((drawFits) =>
    wallsOf(solution.length).map((wall) => merging(wall, solution, drawFits())),
  );
}

const maker: Maker = {
  markingsOf: (solution) =>
    solution.flatMap((values, row) =>
      values.map((value, col) => ({ cells: [{ row, col }], value: Math.max(0, value) })),
    ),
  loosenings,
  accepts: (cages, size) =>
    cages.length >= size / 2 &&
    cages.filter(({ cells }) => cells.length === 1).length <= Math.max(2, cages.length / 6, size / 2),
};

export default maker;

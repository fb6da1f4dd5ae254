// Seeded puzzles under random combinations of all the rules.
import { type Cell, type Grid, type Puzzle, SIDES } from '../../src/data/puzzle.ts';
import type { Random } from '../../src/model/random.ts';
import { CLUE_KINDS } from '../../src/model/rules.ts';
import { readingsOf, stripValues } from '../../src/model/sight.ts';
import { randomSolution, spoiled } from './random-puzzles.ts';

const cellsOf = (size: number): Cell[] =>
  Array.from({ length: size * size }, (_, at) => ({ row: Math.floor(at / size), col: at % size }));
const touch = (a: Cell, b: Cell) => Math.abs(a.row - b.row) + Math.abs(a.col - b.col) === 1;

function isConnected(cells: Cell[]): boolean {
  const reached = new Set(cells.slice(0, 1));
  for (const from of reached) for (const cell of cells) if (touch(from, cell)) reached.add(cell);
  return reached.size === cells.length;
}

/** Starts from the rows, and lets regions trade cells of equal value. */
function regionsFor(solution: Grid, random: Random): Grid {
  const cells = cellsOf(solution.length);
  const regions = solution.map((values, row) => values.map(() => 2 * row + 1));
  const label = ({ row, col }: Cell) => regions[row][col];
  const swap = (a: Cell, b: Cell) => {
    [regions[a.row][a.col], regions[b.row][b.col]] = [label(b), label(a)];
  };
  for (let trade = 0; trade < 4 * cells.length; trade++) {
    const a = random.pick(cells);
    const b = random.pick(cells.filter(({ row, col }) => solution[row][col] === solution[a.row][a.col]));
    swap(a, b);
    if (![a, b].every((end) => isConnected(cells.filter((cell) => label(cell) === label(end))))) swap(a, b);
  }
  return regions;
}

function cagesFor(solution: Grid, random: Random): Puzzle['cages'] {
  const height = ({ row, col }: Cell) => Math.max(0, solution[row][col]);
  const percent = random.pick([30, 70, 100]);
  let free = random.shuffled(cellsOf(solution.length));
  const cages = [];
  while (free.length > 0) {
    const cells = [free[0]];
    for (let more = random.below(6); more > 0; more--) {
      const isNew = (cell: Cell) =>
        cells.every((own) => own !== cell && (!height(own) || height(own) !== height(cell)));
      const next = free.find((cell) => isNew(cell) && cells.some((own) => touch(own, cell)));
      if (next) cells.push(next);
    }
    free = free.filter((cell) => !cells.includes(cell));
    if (random.below(100) < percent)
      cages.push({ cells, sum: cells.reduce((sum, cell) => sum + height(cell), 0) });
  }
  return cages;
}

/** For each rule that has marks in the grid: some that suit a solution, and a way to spoil them. */
const MARKED = {
  regions: { make: regionsFor, spoil: (puzzle: Puzzle) => puzzle.regions?.reverse() },
  parity: {
    make: (solution: Grid, random: Random) =>
      solution.map((values) =>
        values.map((value) => (value > 0 && random.below(3) === 0 ? 2 - (value % 2) : 0)),
      ),
    spoil({ parity = [], size }: Puzzle, random: Random) {
      parity[random.below(size)][random.below(size)] = 1 + random.below(2);
    },
  },
  signs: {
    make(solution: Grid, random: Random) {
      const cells = cellsOf(solution.length);
      const rises = (a: Cell, b: Cell) => touch(a, b) && solution[a.row][a.col] < solution[b.row][b.col];
      return cells.flatMap((a) =>
        cells.filter((b) => rises(a, b) && random.below(4) === 0).map((b) => [a, b]),
      );
    },
    spoil: ({ signs = [] }: Puzzle, random: Random) => random.pick(signs)?.reverse(),
  },
  cages: {
    make: cagesFor,
    spoil({ cages = [] }: Puzzle, random: Random) {
      for (const cage of random.shuffled(cages).slice(0, 1))
        cage.sum = Math.abs(cage.sum + random.below(5) - 2);
    },
  },
};

/** `rules` with marks of a random choice of further rules, any kind of clue, and `solution` among its solutions. */
export function combinedPuzzle(rules: Puzzle, solution: Grid, givenPercent: number, random: Random): Puzzle {
  const puzzle: Puzzle = { ...rules, clueKind: random.pick(CLUE_KINDS) };
  const cluePercent = random.pick([0, 30, 60, 100]);
  for (const side of SIDES) {
    puzzle[side] = solution.map((_, index) => {
      const readings = readingsOf(stripValues(solution, side, index), puzzle);
      return random.below(100) < cluePercent ? (random.pick(readings) ?? 0) : 0;
    });
  }
  puzzle.givens = solution.map((row) => row.map((value) => (random.below(100) < givenPercent ? value : 0)));
  for (const [key, { make }] of Object.entries(MARKED)) {
    if (random.below(5) < 2) Object.assign(puzzle, { [key]: make(solution, random) });
  }
  return puzzle;
}

/** One clue, given or mark changed, which usually leaves no solution. */
export function spoiledAnywhere(puzzle: Puzzle, random: Random): Puzzle {
  const marked = Object.entries(MARKED).filter(([key]) => key in puzzle);
  if (marked.length === 0 || random.below(2) === 0) return spoiled(puzzle, random);
  const copy = structuredClone(puzzle);
  random.pick(marked)[1].spoil(copy, random);
  return copy;
}

export const FRAMES: Puzzle[] = [
  { size: 3 },
  { size: 4 },
  { size: 5 },
  { size: 4, parks: 1 },
  { size: 5, parks: 2 },
  { size: 4, box: [2, 2] },
  { size: 5, diagonals: true },
  { size: 5, parks: 1, diagonals: true },
  { size: 6, box: [3, 2] },
  { size: 6, box: [2, 3], parks: 2 },
];

/** None, one or some solutions, few enough for the reference solver to list. */
export function randomCombination(random: Random): Puzzle {
  const rules = random.pick(FRAMES);
  const givenPercent = Math.max(0, (rules.size - 4) * 18) + random.below(20);
  const puzzle = combinedPuzzle(rules, randomSolution(rules, random), givenPercent, random);
  return random.below(3) === 0 ? spoiledAnywhere(puzzle, random) : puzzle;
}

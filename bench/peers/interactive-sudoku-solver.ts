// sigh/Interactive-Sudoku-Solver, the fastest solver of Sudoku variants that we know of. It runs in this process.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Cell, listGivens, type Puzzle } from '../../src/data/puzzle.ts';

export const ISS: string = 'Interactive Sudoku Solver';

interface Parsed {
  toMap(): Map<string, { sum: number; cells: string[] }[]>;
}

export interface InteractiveSolver {
  /** The puzzle in its own objects, so that parsing is not timed. */
  prepare(puzzle: Puzzle): unknown;
  /** The heights in reading order, if there is exactly one solution. */
  uniqueSolution(prepared: unknown): number[] | undefined;
  /** One of the collections of killers that it ships. */
  killers(collection: string): Puzzle[];
}

const cellId = ({ row, col }: Cell): string => `R${row + 1}C${col + 1}`;

function textOf(puzzle: Puzzle): string {
  const { size, regions, cages = [] } = puzzle;
  const labels = [...new Set(regions?.flat())];
  return [
    `.Shape~${size}x${size}`,
    regions
      ? `.NoBoxes.Jigsaw~${regions.flatMap((row) => row.map((label) => labels.indexOf(label))).join('')}`
      : '',
    ...cages.map(({ cells, sum }) => `.Cage~${sum}~${cells.map(cellId).join('~')}`),
    ...listGivens(puzzle).map((given) => `.~${cellId(given)}_${given.value}`),
  ].join('');
}

function killerOf(parsed: Parsed): Puzzle {
  const cages = (parsed.toMap().get('Cage') ?? []).map(({ sum, cells }) => ({
    sum: Number(sum),
    cells: cells.map((id) => ({ row: Number(id[1]) - 1, col: Number(id[3]) - 1 })),
  }));
  // Its short format gives a cell without a cage the sum 0.
  return { size: 9, box: [3, 3], cages: cages.filter(({ sum }) => sum > 0) };
}

/** Undefined unless PEER_ISS names a checkout. */
export async function loadInteractiveSolver(): Promise<InteractiveSolver | undefined> {
  const folder = process.env.PEER_ISS;
  if (!folder) return undefined;
  Object.assign(globalThis, { self: globalThis, VERSION_PARAM: '' });
  const load = (path: string) => import(pathToFileURL(join(folder, path)).href);
  const { SudokuParser } = await load('js/sudoku_parser.js');
  const solver = new (await load('js/sandbox/simple_solver.js')).SimpleSolver();
  const collections = await load('data/collections.js');
  const { resolvePuzzleConfig } = await load('data/example_puzzles.js');
  return {
    prepare: (puzzle) => SudokuParser.parseText(textOf(puzzle)),
    uniqueSolution(prepared) {
      const solution: Iterable<{ value: number }> | null = solver.uniqueSolution(prepared);
      return solution ? Array.from(solution, ({ value }) => value) : undefined;
    },
    killers: (name) =>
      Array.from(collections[name], (entry) =>
        killerOf(SudokuParser.parseText(resolvePuzzleConfig(entry).input)),
      ),
  };
}

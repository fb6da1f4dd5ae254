// Debian's cadical as a referee, on the CNF that we write. Models are read by the file's own comments.
import { spawnSync } from 'node:child_process';
import { emptyGrid, type Grid, PARK, type Puzzle } from '../../src/data/puzzle.ts';
import { toDimacs } from '../../src/sat/dimacs.ts';

const SATISFIABLE = 10;
const UNSATISFIABLE = 20;

/** The true variables of a model, or undefined if there is none. */
export function cadicalModel(cnf: string): Set<number> | undefined {
  const run = spawnSync('cadical', ['-q'], { input: cnf, encoding: 'utf8', maxBuffer: 2 ** 28 });
  if (run.status === UNSATISFIABLE) return undefined;
  if (run.status !== SATISFIABLE) throw new Error(`cadical failed: ${run.error?.message ?? run.stderr}`);
  const literals = run.stdout.match(/-?\d+/g) ?? [];
  return new Set(literals.map(Number).filter((literal) => literal > 0));
}

export function withClause(cnf: string, literals: number[]): string {
  const counted = cnf.replace(/^(p cnf \d+) (\d+)$/m, (_, start, count) => `${start} ${Number(count) + 1}`);
  return `${counted}${literals.join(' ')} 0\n`;
}

export function legendOf(cnf: string) {
  return [...cnf.matchAll(/^c var (\d+) row (\d+) column (\d+) (?:park|height (\d+))$/gm)].map((match) => ({
    variable: Number(match[1]),
    row: Number(match[2]) - 1,
    col: Number(match[3]) - 1,
    value: match[4] ? Number(match[4]) : PARK,
  }));
}

/** The formula without the model that stands for `grid`. */
export function withoutGrid(cnf: string, grid: Grid): string {
  const marks = legendOf(cnf).filter(({ row, col, value }) => grid[row][col] === value);
  const oneDiffers = marks.map(({ variable }) => -variable);
  return withClause(cnf, oneDiffers);
}

/** Up to `limit` solutions. Each costs one run of cadical. */
export function cadicalSolutions(puzzle: Puzzle, limit: number): Grid[] {
  let cnf = toDimacs(puzzle);
  const legend = legendOf(cnf);
  const grids: Grid[] = [];
  while (grids.length < limit) {
    const model = cadicalModel(cnf);
    if (!model) break;
    const grid = structuredClone(puzzle.givens) ?? emptyGrid(puzzle.size);
    for (const { variable, row, col, value } of legend) if (model.has(variable)) grid[row][col] = value;
    grids.push(grid);
    cnf = withoutGrid(cnf, grid);
  }
  return grids;
}

export function cadicalCheck(puzzle: Puzzle) {
  const grids = cadicalSolutions(puzzle, 2);
  return { status: (['unsolvable', 'unique', 'multiple'] as const)[grids.length], grids };
}

// Time for a first solution against size, on fresh boards. It also draws docs/images/scaling.svg.
import { mkdirSync, writeFileSync } from 'node:fs';
import { toDimacs } from '../../src/sat/dimacs.ts';
import type { Comparison, Suite } from '../harness.ts';
import { openBoards, timeFirstSolutions, warmUp } from '../open-boards.ts';
import { C_SOLVER, timeCSolver } from '../peers/c-solver.ts';
import { BARE_MINISAT, CADICAL, timeSatSolver } from '../peers/sat-solvers.ts';
import { plotTimes, type Sample } from '../plot.ts';

const SIZES = [4, 5, 6, 7, 8, 9, 10, 12, 14, 16, 20, 24, 28, 32];
const LARGEST_FOR_C_SOLVER = 9;
/** The C solver is timed as one batch, which must outlast the jitter of starting it. */
const TINY_BOARDS = 2000;
const MOST_FORMULAS = 30;
const IMAGES = new URL('../../docs/images/', import.meta.url);

function boardCount(size: number): number {
  if (size <= 6) return TINY_BOARDS;
  if (size <= 12) return MOST_FORMULAS;
  return size <= 20 ? 10 : 4;
}

function compareAt(size: number): Comparison[] {
  const work = `fresh boards, ${size}×${size}`;
  const puzzles = openBoards(size, boardCount(size), 'scaling');
  const ours = timeFirstSolutions(puzzles);
  const formulas = puzzles.slice(0, MOST_FORMULAS).map(toDimacs);
  const rows: Comparison[] = [CADICAL, BARE_MINISAT].map((solver) => ({
    work,
    peer: solver.name,
    ours,
    theirs: timeSatSolver(solver, formulas, 'satisfiable'),
  }));
  if (size <= LARGEST_FOR_C_SOLVER)
    rows.push({ work, peer: C_SOLVER, ours, theirs: timeCSolver(puzzles, 'solve') });
  return rows;
}

export const suite: Suite = function* () {
  warmUp();
  const samples: Sample[] = [];
  for (const size of SIZES) {
    const rows = compareAt(size);
    samples.push({ solver: 'skyscrapers', size, ...rows[0].ours });
    for (const { peer, theirs } of rows) if (theirs) samples.push({ solver: peer, size, ...theirs });
    yield* rows;
  }
  mkdirSync(IMAGES, { recursive: true });
  writeFileSync(new URL('scaling.svg', IMAGES), plotTimes(samples));
};

// Time for a first solution against size, on fresh boards. The docs plot it.
import { toDimacs } from '../../src/sat/dimacs.ts';
import type { Suite } from '../harness.ts';
import { openBoards, timeFirstSolutions, warmUp } from '../open-boards.ts';
import { C_SOLVER, timeCSolver } from '../peers/c-solver.ts';
import { CADICAL, MINISAT, timeSatSolver } from '../peers/sat-solvers.ts';

/** The C solver is timed as one batch, which on tiny boards must outlast the jitter of starting it. */
const BOARDS_OF_SIZE = { 4: 2000, 5: 2000, 6: 1000, 7: 1000, 8: 50, 9: 40, 12: 16, 16: 4, 20: 2, 24: 1 };
const LARGEST_FOR_C_SOLVER = 9;
/** A SAT solver needs a process for each. */
const MOST_FOR_SAT = 50;

export const suite: Suite = function* () {
  warmUp();
  for (const [side, count] of Object.entries(BOARDS_OF_SIZE)) {
    const size = Number(side);
    const puzzles = openBoards(size, count, 'scaling');
    const row = { work: `Solve fresh boards, ${size}×${size} (${count})`, ...timeFirstSolutions(puzzles) };
    if (size <= LARGEST_FOR_C_SOLVER) yield { ...row, peer: C_SOLVER, theirs: timeCSolver(puzzles, 'solve') };
    if (count > MOST_FOR_SAT) continue;
    const formulas = puzzles.map(toDimacs);
    for (const solver of [MINISAT, CADICAL]) {
      yield { ...row, peer: solver.name, theirs: timeSatSolver(solver, formulas, 'satisfiable') };
    }
  }
};

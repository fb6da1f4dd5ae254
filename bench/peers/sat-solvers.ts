// Debian's general SAT solvers, on the CNF that we write.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findProgram, runPeer, summarize, type Timing } from '../harness.ts';

export interface SatSolver {
  name: string;
  program: string;
  args: string[];
}

export const CADICAL: SatSolver = { name: 'cadical', program: 'cadical', args: ['-q', '-n'] };
export const MINISAT: SatSolver = { name: 'minisat', program: 'minisat', args: ['-verb=0'] };
/** On these formulas preprocessing usually costs more than it saves. */
export const BARE_MINISAT: SatSolver = { ...MINISAT, name: 'minisat -no-pre', args: ['-verb=0', '-no-pre'] };

type Answer = 'satisfiable' | 'unsatisfiable';

const EXIT_STATUS: Record<Answer, number> = { satisfiable: 10, unsatisfiable: 20 };
const LIMIT_MS = 15_000;
const EMPTY_FORMULA = 'p cnf 0 0\n';

/**
 * One process per formula, less the time it takes to start and stop. Writing the file is not counted, reading
 * it is. Undefined if the solver is not installed.
 */
export function timeSatSolver(
  solver: SatSolver,
  formulas: readonly string[],
  answer: Answer,
): Timing | undefined {
  const program = findProgram(solver.program);
  if (!program) return undefined;
  const folder = mkdtempSync(join(tmpdir(), 'skyscrapers-'));
  const run = (formula: string): ReturnType<typeof runPeer> => {
    const file = join(folder, 'puzzle.cnf');
    writeFileSync(file, formula);
    return runPeer(program, [...solver.args, file], '', LIMIT_MS);
  };
  try {
    const idle = Math.min(...Array.from({ length: 5 }, () => run(EMPTY_FORMULA).milliseconds));
    const runs = formulas.map(run);
    const wrong = runs.find(({ timedOut, status }) => !timedOut && status !== EXIT_STATUS[answer]);
    if (wrong)
      throw new Error(`${solver.name} ended with status ${wrong.status} on a formula that is ${answer}`);
    const times = runs.map(({ milliseconds }) => Math.max(0, milliseconds - idle));
    return { ...summarize(times), capped: runs.some(({ timedOut }) => timedOut) };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

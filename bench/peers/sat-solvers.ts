// General SAT solvers, on the CNF that we write.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Comparison, findProgram, type PeerRun, runPeer, summarize, type Timing } from '../harness.ts';

export interface SatSolver {
  name: string;
  program: string | undefined;
  args: string[];
}

const cadical = process.env.PEER_CADICAL ?? findProgram('cadical');

export const CADICAL: SatSolver = {
  name: `CaDiCaL ${cadical ? runPeer(cadical, ['--version']).output : ''}`.trim(),
  program: cadical,
  args: ['-q', '-n'],
};
/** On these formulas its preprocessing costs more than it saves. */
export const MINISAT: SatSolver = {
  name: 'minisat -no-pre',
  program: findProgram('minisat'),
  args: ['-verb=0', '-no-pre'],
};

type Answer = 'satisfiable' | 'unsatisfiable';

const EXIT_STATUS: Record<Answer, number> = { satisfiable: 10, unsatisfiable: 20 };
const LIMIT_MS = 5000;
const EMPTY_FORMULA = 'p cnf 0 0\n';

/**
 * One process per formula, less the time it takes to start and stop. Writing the file is not counted, reading
 * it is. When `allowedMs` is used up, the formulas left count as taking no time. Undefined if it is not installed.
 */
export function timeSatSolver(
  { name, program, args }: SatSolver,
  formulas: readonly string[],
  answer: Answer,
  allowedMs: number = LIMIT_MS,
): Timing | undefined {
  if (!program) return undefined;
  const folder = mkdtempSync(join(tmpdir(), 'skyscrapers-'));
  const run = (formula: string, limitMs?: number): PeerRun => {
    const file = join(folder, 'puzzle.cnf');
    writeFileSync(file, formula);
    return runPeer(program, [...args, file], '', limitMs);
  };
  try {
    const idle = Math.min(...Array.from({ length: 5 }, () => run(EMPTY_FORMULA).milliseconds));
    let [leftMs, capped] = [allowedMs, false];
    const times = formulas.map((formula) => {
      capped ||= leftMs <= 0;
      if (capped) return 0;
      const { milliseconds, status, timedOut } = run(formula, Math.ceil(leftMs + idle));
      if (!timedOut && status !== EXIT_STATUS[answer]) {
        throw new Error(`${name} ended with status ${status} on a formula that is ${answer}`);
      }
      capped = timedOut;
      leftMs -= milliseconds - idle;
      return Math.max(0, milliseconds - idle);
    });
    return { ...summarize(times), capped };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The quicker of the two over all the formulas. The second is stopped once it has lost. */
export function quickerSatSolver(
  formulas: readonly string[],
  answer: Answer,
): Pick<Comparison, 'peer' | 'theirs'> {
  const first = timeSatSolver(MINISAT, formulas, answer);
  const second = timeSatSolver(CADICAL, formulas, answer, first && first.mean * formulas.length);
  const isSecond = second && (!first || (!second.capped && second.mean < first.mean));
  return isSecond ? { peer: CADICAL.name, theirs: second } : { peer: MINISAT.name, theirs: first };
}

// The built command, as a whole process: start-up, two threads against one, and memory.
import { spawnSync } from 'node:child_process';
import { closeSync, mkdtempSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { readCorpus } from '../../test/support/corpus.ts';
import { type Comparison, type Figure, millisecondsOf, type Suite, summarize } from '../harness.ts';

const COMMAND = fileURLToPath(new URL('../../dist/cli/main.cjs', import.meta.url));
const START_UP_RUNS = 40;
const SCALING_RUNS = 3;
const BATCH_LENGTH = 100_000;
/** It has 145,467,984 solutions, and no symmetry to save work. */
const LONG_COUNT = '{"size":7,"top":[0,3,0,0,2,0,4],"left":[2,3,3,0,0,2,0],"right":[3,0,2,4,0,0,2]}';
const PRINT_PEAK_MEMORY = "process.on('exit', () => console.error(process.resourceUsage().maxRSS))";

// Reading extra certificates slows every start of Node, which would flatter the ratio.
const { NODE_EXTRA_CA_CERTS: _, ...env } = process.env;

/** Results go to a file, so that this process takes no core to read them. Returns standard error. */
function runNode(folder: string, args: string[]): string {
  const results = openSync(join(folder, 'results'), 'w');
  const { status, stderr } = spawnSync(process.execPath, args, {
    env,
    encoding: 'utf8',
    stdio: ['ignore', results],
  });
  closeSync(results);
  if (status !== 0) throw new Error(`node ${args.join(' ')} ended with status ${status}: ${stderr}`);
  return stderr;
}

/** The two take turns, so that a change in the machine's speed hits both. */
function race(
  folder: string,
  runs: number,
  ours: string[],
  theirs: string[],
): Pick<Comparison, 'ours' | 'theirs'> {
  const times = Array.from({ length: runs }, () =>
    [ours, theirs].map((args) => millisecondsOf(() => runNode(folder, args))),
  );
  return { ours: summarize(times.map(([time]) => time)), theirs: summarize(times.map(([, time]) => time)) };
}

function startUp(folder: string): Comparison {
  const times = race(
    folder,
    START_UP_RUNS,
    [COMMAND, 'solve', '[0,2,0,0,2,0,0,1,0,0,0,0,2,0,0,2]'],
    ['-e', '0'],
  );
  return { work: 'Start-up on a 4×4', peer: 'node -e 0', target: 0.5, ...times };
}

function scaling(folder: string, work: string, args: string[]): Comparison {
  const times = race(
    folder,
    SCALING_RUNS,
    [COMMAND, ...args, '--jobs', '2'],
    [COMMAND, ...args, '--jobs', '1'],
  );
  return { work: `${work}, --jobs 2`, peer: '--jobs 1', target: 1.7, ...times };
}

function peakMemory(folder: string, args: string[]): Figure {
  const probe = join(folder, 'peak.cjs');
  writeFileSync(probe, PRINT_PEAK_MEMORY);
  const kilobytes = Math.max(
    ...runNode(folder, ['--require', probe, COMMAND, ...args])
      .split('\n')
      .map(Number),
  );
  return {
    work: 'Peak memory, batch of 100,000',
    value: Math.round(kilobytes / 1024),
    unit: 'MB',
    ceiling: 300,
  };
}

function writeBatch(folder: string, corpus: string): string {
  const lines = readCorpus(corpus).map((puzzle) => `${JSON.stringify(puzzle)}\n`);
  const file = join(folder, `${corpus}.jsonl`);
  writeFileSync(file, Array.from({ length: BATCH_LENGTH }, (_, at) => lines[at % lines.length]).join(''));
  return file;
}

export const suite: Suite = function* () {
  const folder = mkdtempSync(join(tmpdir(), 'skyscrapers-'));
  try {
    yield startUp(folder);
    yield scaling(folder, 'One long count', ['count', LONG_COUNT]);
    const batch = ['solve', writeBatch(folder, 'open-8'), '--json'];
    yield scaling(folder, 'Batch of 100,000 from open-8', batch);
    yield peakMemory(folder, batch);
  } finally {
    rmSync(folder, { recursive: true });
  }
};

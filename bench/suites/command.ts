// The built command, as a whole process: start-up, large files, two threads against one, and memory.
import { spawnSync } from 'node:child_process';
import { closeSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  type Figure,
  inFolder,
  median,
  millisecondsOf,
  type Row,
  type Suite,
  type Timing,
} from '../harness.ts';
import { COMMAND, RELEASE_COMMAND } from '../libraries.ts';
import { lineOf, repeated } from '../sudoku-sets.ts';

const NODE = process.execPath;
const START_UP_RUNS = 15;
const BATCH_LENGTH = 100_000;
const SUDOKU_FILES = { 'sudoku-9': 200_000, 'sudoku-9-hardest': 10_000 };
/** It has 47,641,809 solutions, and too many clues for the methods that keep to one thread. */
const LONG_COUNT =
  '{"size":8,"top":[0,3,1,3,3,2,3,3],"bottom":[4,0,3,1,2,4,4,2],"left":[3,1,2,3,4,2,3,3],"right":[4,4,1,2,2,3,3,0]}';
const PRINT_PEAK_MEMORY = "process.on('exit', () => console.error(process.resourceUsage().maxRSS))";

interface Call {
  program: string;
  args: string[];
  /** The file on its standard input. */
  input?: string;
}

const ours = (...args: string[]): Call => ({ program: NODE, args: [COMMAND, ...args] });
const released = (...args: string[]): Call | undefined =>
  RELEASE_COMMAND ? { program: NODE, args: [RELEASE_COMMAND, ...args] } : undefined;

/** Results go to a file, so that this process takes no core to read them. Returns standard error. */
function run(folder: string, { program, args, input }: Call, side: number = 0): string {
  const source = input ? openSync(input, 'r') : 'ignore';
  const results = openSync(join(folder, `results-${side}`), 'w');
  const { status, stderr } = spawnSync(program, args, { encoding: 'utf8', stdio: [source, results] });
  if (source !== 'ignore') closeSync(source);
  closeSync(results);
  if (status !== 0) throw new Error(`${program} ${args.join(' ')} ended with status ${status}: ${stderr}`);
  return stderr;
}

/** The calls take turns, so that a change in the machine's speed hits all. */
function race(folder: string, rounds: number, own: Call, peer?: Call, release?: Call) {
  const times = Array.from({ length: rounds }, () =>
    [own, peer, release].map((call, side) => (call ? millisecondsOf(() => run(folder, call, side)) : 0)),
  );
  const timing = (side: number): Timing => ({ mean: median(times.map((round) => round[side])) });
  return { ours: timing(0), theirs: peer && timing(1), release: release && timing(2) };
}

function* startUp(folder: string): Generator<Row> {
  const args = ['solve', '[0,2,0,0,2,0,0,1,0,0,0,0,2,0,0,2]'];
  const bare = { program: NODE, args: ['-e', '0'] };
  const { theirs, ...times } = race(folder, START_UP_RUNS, ours(...args), bare, released(...args));
  yield { work: 'Start up and solve a 4×4', ...times };
  if (theirs)
    yield { work: 'Start-up over that of `node -e 0`', value: times.ours.mean / theirs.mean, unit: 'times' };
}

function sudokuFile(folder: string, set: string, length: number): Row {
  const input = join(folder, `${set}.txt`);
  writeFileSync(input, `${repeated(set, length).map(lineOf).join('\n')}\n`);
  const args = ['check', '-j1', input];
  const tdoku = process.env.PEER_TDOKU;
  const peer = tdoku ? { program: tdoku, args: ['2'], input } : undefined;
  const times = race(folder, 1, ours(...args), peer, released(...args));
  const [own, , release] = [0, 1, 2].map((side) => join(folder, `results-${side}`));
  if (RELEASE_COMMAND && !readFileSync(own).equals(readFileSync(release))) {
    throw new Error(`the verdicts on ${set} are not those of the release`);
  }
  return {
    work: `\`check -j1\` on ${length.toLocaleString('en')} lines of ${set}`,
    peer: 'tdoku',
    ...times,
  };
}

function gainOfSecondThread(folder: string, work: string, args: string[]): Figure {
  const [one, two] = ['-j1', '-j2'].map((jobs) => millisecondsOf(() => run(folder, ours(...args, jobs))));
  return { work: `${work}: speed of \`-j2\` over \`-j1\``, value: one / two, unit: 'times' };
}

function peakMemory(folder: string, args: string[]): Figure {
  const probe = join(folder, 'peak.cjs');
  writeFileSync(probe, PRINT_PEAK_MEMORY);
  const report = run(folder, { program: NODE, args: ['--require', probe, COMMAND, ...args] });
  const kilobytes = Math.max(...report.split('\n').map(Number));
  return { work: 'Peak memory of that batch', value: kilobytes / 1024, unit: 'MB' };
}

export const suite: Suite = () =>
  inFolder(function* (folder) {
    yield* startUp(folder);
    for (const [set, length] of Object.entries(SUDOKU_FILES)) yield sudokuFile(folder, set, length);
    yield gainOfSecondThread(folder, 'One long count', ['count', LONG_COUNT]);
    const file = join(folder, 'batch.jsonl');
    writeFileSync(
      file,
      repeated('open-8', BATCH_LENGTH)
        .map((puzzle) => `${JSON.stringify(puzzle)}\n`)
        .join(''),
    );
    const batch = ['solve', file, '--json'];
    yield gainOfSecondThread(folder, `Solving ${BATCH_LENGTH.toLocaleString('en')} lines of open-8`, batch);
    yield peakMemory(folder, batch);
  });

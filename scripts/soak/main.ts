// `npm run soak -- [count] [--seed S] [--from N] [--jobs N] [--sample N]` compares the engines on random puzzles.
// CONTRIBUTING.md describes it.
import { fork, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import type { Batch, Report } from './worker.ts';

const BATCH_SIZE = 500;
/** Nearly all that a puzzle allocates dies with it. */
const LARGE_NURSERY = '--max-semi-space-size=64';

function refuse(message: string): never {
  console.error(message);
  process.exit(2);
}

function wholeNumber(name: string, text: string, least: number): number {
  if (!/^\d+$/.test(text) || Number(text) < least) refuse(`${name} takes a whole number from ${least} up.`);
  return Number(text);
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seed: { type: 'string', default: 'soak' },
    from: { type: 'string', default: '0' },
    jobs: { type: 'string', default: String(availableParallelism()) },
    sample: { type: 'string', default: '1000' },
  },
});
const count = wholeNumber('The count', positionals[0] ?? '20000', 1);
const first = wholeNumber('--from', values.from, 0);
const jobs = wholeNumber('--jobs', values.jobs, 1);
const sample = wholeNumber('--sample', values.sample, 0);
if (sample > 0 && spawnSync('cadical', ['--version']).error) refuse('Install cadical, or pass --sample 0.');

const total: Report = { answered: {}, outOfBudget: {}, grids: 0, faults: [] };
const end = first + count;
let next = first;

function add(report: Report): void {
  for (const key of ['answered', 'outOfBudget'] as const) {
    for (const [name, puzzles] of Object.entries(report[key]))
      total[key][name] = (total[key][name] ?? 0) + puzzles;
  }
  total.grids += report.grids;
  total.faults.push(...report.faults);
  for (const fault of report.faults) console.log(fault);
}

async function work(): Promise<void> {
  const worker = fork(new URL('./worker.ts', import.meta.url), {
    execArgv: [...process.execArgv, LARGE_NURSERY],
  });
  let batch: Batch | undefined;
  worker.on('exit', (status) => {
    if (status !== 0) refuse(`A process died among puzzles ${batch?.from} to ${batch?.to}.`);
  });
  while (next < end) {
    batch = { seed: values.seed, from: next, to: Math.min(next + BATCH_SIZE, end), sample };
    next = batch.to;
    worker.send(batch);
    const [report] = await once(worker, 'message');
    add(report);
    if (process.stderr.isTTY) process.stderr.write(`${next - first} of ${count}\r`);
  }
  worker.disconnect();
}

const start = performance.now();
await Promise.all(Array.from({ length: Math.min(jobs, Math.ceil(count / BATCH_SIZE)) }, work));
const seconds = Math.round((performance.now() - start) / 1000);
const figure = (value: number = 0): string => value.toLocaleString('en');

console.log('| Engine | Answered | Out of budget |\n| --- | --: | --: |');
for (const name of Object.keys({ ...total.answered, ...total.outOfBudget }).sort()) {
  console.log(`| ${name} | ${figure(total.answered[name])} | ${figure(total.outOfBudget[name])} |`);
}
console.log(
  `\nPuzzles: ${figure(count)} in ${seconds} s. Grids verified: ${figure(total.grids)}. Puzzles with faults: ${figure(total.faults.length)}.`,
);
process.exitCode = total.faults.length > 0 ? 1 : 0;

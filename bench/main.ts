// `npm run bench -- [suite...] [--runs N] [--write]` prints each suite's table. docs/benchmarks.md gives the method.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import { corpusFolder } from '../test/support/corpus.ts';
import type { Row } from './harness.ts';
import { mediansOf } from './medians.ts';
import { writeResults } from './page.ts';
import { tablesOf } from './report.ts';

const SUITES = readdirSync(new URL('./suites', import.meta.url)).map((file) => basename(file, '.ts'));
/** These count and do not time, so a second run would give the same. */
const UNTIMED = ['teaching', 'pictures'];
const BY_DEFAULT = SUITES.filter((name) => name !== 'pictures');

function refuse(message: string): never {
  console.error(message);
  process.exit(2);
}

/** A fresh process, so that no run inherits the warm caches or the garbage of another. */
async function runApart(name: string): Promise<Row[] | undefined> {
  let rows: Row[] | undefined;
  const run = fork(new URL('./run.ts', import.meta.url), [name]).on('message', (sent: Row[]) => {
    rows = sent;
  });
  await once(run, 'close');
  return rows;
}

async function measure(name: string, count: number, shouldWrite: boolean): Promise<void> {
  const start = performance.now();
  const runs: Row[][] = [];
  while (runs.length < count) {
    const rows = await runApart(name);
    if (!rows) {
      const advice = existsSync(corpusFolder) ? '' : ' Set SKYSCRAPERS_CORPUS to the folder of puzzle sets.';
      console.error(`The suite "${name}" failed.${advice}`);
      process.exitCode = 1;
      return;
    }
    runs.push(rows);
  }
  const results = mediansOf(runs);
  const seconds = Math.round((performance.now() - start) / 1000);
  console.log(
    `\n### ${name} (${count} ${count === 1 ? 'run' : 'runs'}, ${seconds} s)\n\n${tablesOf(results)}`,
  );
  if (shouldWrite) writeResults(name, results);
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { runs: { type: 'string', default: '3' }, write: { type: 'boolean', default: false } },
});
const runs = Number(values.runs);
const unknown = positionals.find((name) => !SUITES.includes(name));
if (unknown) refuse(`There is no suite "${unknown}". Choose from: ${SUITES.join(', ')}.`);
if (!Number.isInteger(runs) || runs < 1) refuse('--runs takes a whole number from 1 up.');
if (values.write && runs < 3) refuse('The docs hold medians of three runs or more.');
for (const name of positionals.length > 0 ? positionals : BY_DEFAULT) {
  await measure(name, UNTIMED.includes(name) ? 1 : runs, values.write);
}

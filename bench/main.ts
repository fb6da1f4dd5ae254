// `npm run bench [suite...]` prints one table per suite. docs/benchmarks.md gives the method.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { corpusFolder } from '../test/support/corpus.ts';
import type { Suite } from './harness.ts';
import { TABLE_HEAD, tableLine } from './report.ts';

async function runHere(name: string): Promise<void> {
  const { suite }: { suite: Suite } = await import(`./suites/${name}.ts`);
  console.log(`\n### ${name}\n\n${TABLE_HEAD}`);
  try {
    for await (const row of suite()) console.log(tableLine(row));
  } catch (error) {
    if (existsSync(corpusFolder)) throw error;
    console.error(`${name} stopped: set SKYSCRAPERS_CORPUS to the folder of benchmark puzzles.`);
    process.exitCode = 2;
  }
}

/** A fresh process, so that no suite inherits the warm caches or the garbage of another. */
function runApart(name: string): void {
  const args = [...process.execArgv, fileURLToPath(import.meta.url), name];
  const { status } = spawnSync(process.execPath, args, { stdio: 'inherit' });
  if (status !== 0) process.exitCode = status ?? 1;
}

const known = readdirSync(new URL('./suites', import.meta.url)).map((file) => basename(file, '.ts'));
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !known.includes(name));
if (unknown) {
  console.error(`There is no suite "${unknown}". Choose from: ${known.join(', ')}.`);
  process.exitCode = 2;
} else if (asked.length === 1) {
  await runHere(asked[0]);
} else {
  for (const name of asked.length > 0 ? asked : known) runApart(name);
}

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createShell } from '../support/command.ts';

/** The command of docs/clusters.md. `prelude` runs in each job's shell first. */
function countWithParallel(prelude: string): string {
  const job = `'${prelude} exec skyscrapers count parts.jsonl --shard {}/6 --jobs 1 --json'`;
  return `seq 6 | PARALLEL_HOME=. parallel --will-cite --jobs 2 --joblog jobs.log --resume-failed ${job} >> counts.jsonl`;
}

test('GNU parallel counts the parts, and after a job is killed a rerun does only that one', () => {
  const shell = createShell();
  expect(shell.run(`skyscrapers split '{"size":6,"box":[3,2]}' --parts 24 > parts.jsonl`).status).toBe(0);

  // The fourth job is killed while it waits for parts that never come, so it cannot finish first.
  const killed = 'skyscrapers count --json < <(sleep 2) & sleep 0.3; kill -9 $!; wait $!; exit';
  expect(shell.run(countWithParallel(`if [ {} = 4 ]; then ${killed}; fi;`)).status).toBe(1);
  expect(shell.run('skyscrapers count --sum counts.jsonl')).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(/parts 4, 10, 16.* are missing/),
  });

  expect(shell.run(countWithParallel('echo {} >> rerun.log;')).status).toBe(0);
  expect(readFileSync(join(shell.folder, 'rerun.log'), 'utf8')).toBe('4\n');
  expect(shell.run('skyscrapers count --sum counts.jsonl').stdout).toBe('28200960 solutions\n');
});

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createShell } from '../support/command.ts';

/** As docs/clusters.md has it, but each job also notes the parts that it counts. */
const JOB =
  'skyscrapers count parts.jsonl --shard $1/4 --jobs 1 --json --skip counts-$1.jsonl | tee -a counted.jsonl';

/** Job 3 gets only the first eight parts, of which two are its own, and is killed while it waits for more. */
const DOOMED_JOB = `mkfifo slow
skyscrapers count --shard 3/4 --jobs 1 --json < slow >> counts-3.jsonl &
exec 3> slow
head -n 8 parts.jsonl >&3
until [ "$(wc -l < counts-3.jsonl)" = 2 ]; do sleep 0.05; done
kill -9 $!
wait $!`;

test('GNU parallel counts the parts, and after a job is killed a rerun does only what is missing', () => {
  const shell = createShell();
  const read = (file) => readFileSync(join(shell.folder, file), 'utf8').trim().split('\n');
  const runJobs = (third) =>
    shell.run(`job() { ${JOB}; }; doomed() { ${DOOMED_JOB}; }; export -f job doomed
      seq 4 | SHELL=bash PARALLEL_HOME=. parallel --will-cite --jobs 2 \\
        'if [ {} = 3 ]; then ${third} {}; else job {}; fi >> counts-{}.jsonl'`);
  const sum = () => shell.run('skyscrapers count --sum counts-*.jsonl');
  shell.run(`skyscrapers split '{"size":6,"box":[3,2]}' --parts 24 > parts.jsonl`);

  expect(runJobs('doomed').status).toBe(1);
  expect(sum()).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(/parts 11, 15, 19.* are missing/),
  });

  expect(runJobs('job').status).toBe(0);
  expect(read('counted.jsonl')).toHaveLength(read('parts.jsonl').length - 2);
  expect(sum().stdout).toBe('28200960 solutions\n');
});

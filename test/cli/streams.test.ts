// Batches, threads, time limits, pipes and signals.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { progressLine } from '../../src/cli/progress-meter.ts';
import { check, count, explain, libraryPuzzle, rate, solve } from '../../src/index.ts';
import { WatchedBudget } from '../../src/model/headway.ts';
import { Random } from '../../src/model/random.ts';
import { cluesOf } from '../../src/model/sight.ts';
import { commandFile, createShell, jsonLines, runCommand, startCommand } from '../support/command.ts';
import { randomPuzzle, smallVariants } from '../support/random-puzzles.ts';
import { CLOCKWISE, CONTRADICTORY, ENDLESS, SAMPLE, TBLR } from '../support/sample.ts';
import { sudokus } from '../support/sudokus.ts';

const PUZZLE = JSON.stringify(SAMPLE);
const random = new Random('streams');
const small = smallVariants.filter(({ size }) => size <= 4);
const kinds = Array.from({ length: 100 }, () => randomPuzzle(random.pick(small), random));
const numbered = (length) =>
  Array.from({ length }, (_, id) => JSON.stringify({ id, ...kinds[id % 100] })).join('\n');

test.for([1, 2, 5])('a batch keeps its order with --jobs %i', (jobs) => {
  const run = runCommand(['solve', '--json', '--jobs', String(jobs)], { input: numbered(15_000) });
  const answers = kinds.map((puzzle) => solve(puzzle));
  const expected = Array.from(
    { length: 15_000 },
    (_, id) => `${JSON.stringify({ id, ...answers[id % 100] })}\n`,
  );
  expect(run.stdout === expected.join('')).toBe(true);
  expect(run).toMatchObject({ status: 1, stderr: '' });
});

test.for([1, 2])('plain Sudoku lines get the verdicts of the library with --jobs %i', (jobs) => {
  const puzzles = sudokus('lines', 40, 30);
  const verdicts = puzzles.map((puzzle) => check(puzzle).status.replace('unsolvable', 'no solution'));
  expect(new Set(verdicts).size).toBe(3);
  const lines = puzzles.map(({ givens }, at) => `${givens?.flat().join('')}\n`.replaceAll('0', '0.'[at % 2]));
  const run = runCommand(['check', '--jobs', String(jobs)], { input: lines.join('').repeat(1000) });
  const expected = Array.from({ length: 40_000 }, (_, at) => `line ${at + 1}: ${verdicts[at % 40]}\n`);
  expect(run.stdout === expected.join('')).toBe(true);
  expect(run).toMatchObject({ status: 1, stderr: '' });
});

test('shards share out a batch', () => {
  const ids = (shard) =>
    jsonLines(runCommand(['check', '--json', '--shard', shard], { input: numbered(7) }).stdout).map(
      ({ id }) => id,
    );
  expect([ids('1/3'), ids('3/3'), ids('8/8')]).toEqual([[0, 3, 6], [2, 5], []]);
});

test('a slow puzzle moves to a thread, gets its whole time limit, and sets the exit status', () => {
  const input = [PUZZLE, ENDLESS, CONTRADICTORY, '{"size":0}'].join('\n');
  const run = runCommand(['count', '--json', '--jobs', '2', '--timeout', '0.4', '--stats'], { input });
  const lines = jsonLines(run.stdout);
  expect(lines).toMatchObject([{ count: '1' }, { complete: false }, { count: '0' }, { status: 'error' }]);
  expect(lines[1].stats.ms).toBeGreaterThan(390);
  expect(run.status).toBe(3);
});

test('one long count is the same on threads, with or without a limit', () => {
  const puzzle = { size: 6, left: [2, 0, 3, 0, 0, 0], top: [0, 3, 0, 0, 2, 0] };
  const ask = (...flags) => runCommand(['count', JSON.stringify(puzzle), '--json', '--jobs', '2', ...flags]);
  expect(jsonLines(ask().stdout)).toEqual([{ count: String(count(puzzle).count), complete: true }]);
  expect(ask('--limit', '5000000')).toMatchObject({
    status: 0,
    stdout: '{"count":"5000000","complete":false}\n',
  });
});

/** Every clue of a shuffled cyclic square of size 32: solvable, but not in a moment. */
function largest() {
  const [rows, cols, heights] = [0, 1, 2].map(() => random.shuffled([...Array(32).keys()]));
  return JSON.stringify({
    size: 32,
    ...cluesOf(rows.map((row) => cols.map((col) => heights[(row + col) % 32] + 1))),
  });
}

test.for(['solve', 'check', 'count', 'hint', 'explain', 'rate'])(
  '%s at size 32 honours --timeout',
  (name) => {
    const run = runCommand([name, largest(), '--timeout', '0.06', '--jobs', '2']);
    expect(run).toEqual({ status: 3, stdout: expect.stringContaining('unknown'), stderr: '' });
  },
);

test('each answer comes while the input is still open', async () => {
  const child = startCommand(['count', '--json']);
  for (const [puzzle, answer] of [
    [CLOCKWISE, '"1"'],
    [TBLR, '"1"'],
    [PUZZLE, '"1"'],
    ['{"size":3}', '"12"'],
  ]) {
    child.stdin.write(`${puzzle}\n`);
    expect((await once(child.stdout, 'data'))[0]).toContain(answer);
  }
  child.stdin.end();
  expect(await once(child, 'exit')).toEqual([0, null]);
});

test('a pause inside a grid does not cut it', async () => {
  const child = startCommand(['convert', '--json']);
  const rows = Array.from({ length: 16 }, (_, row) => `${row + 1}${' 0'.repeat(15)}\n`);
  child.stdin.write(`${PUZZLE}\n${rows[0]}`);
  await once(child.stdout, 'data');
  const rest = text(child.stdout);
  await setTimeout(150);
  child.stdin.end(rows.slice(1).join(''));
  expect(jsonLines(await rest)).toMatchObject([{ size: 16 }]);
});

test.for(['1', '2'])('Ctrl-C ends a long search with --jobs %s, after the answers so far', async (jobs) => {
  const child = startCommand(['count', '--json', '--jobs', jobs]);
  // So many that the slow one shares a chunk with quick ones, on whichever thread.
  child.stdin.end(`${PUZZLE}\n`.repeat(3000) + ENDLESS);
  let answers = '';
  while (answers.split('\n').length <= 3000) answers += await once(child.stdout, 'data');
  expect(answers).toBe('{"count":"1","complete":true}\n'.repeat(3000));
  const [messages, ending] = [text(child.stderr), once(child, 'exit')];
  child.kill('SIGINT');
  expect(await ending).toEqual([null, 'SIGINT']);
  expect(await messages).toBe('');
});

test.for([
  `skyscrapers solve '${ENDLESS}' --all --json`,
  `yes '${PUZZLE}' | skyscrapers solve --json --jobs 2`,
  `skyscrapers solve <(echo '${PUZZLE}'; yes '${PUZZLE}') --json`,
])('a closed pipe ends endless work quietly: %s', (command) => {
  const run = createShell().run(`{ ${command}; echo "status $?" >&2; } | head -n 10000 | wc -l`);
  expect([run.stdout.trim(), run.stderr]).toEqual(['10000', 'status 0\n']);
});

test('a full disk is an error', () => {
  const run = createShell().run(`skyscrapers solve '${PUZZLE}' > /dev/full`);
  expect(run).toMatchObject({ status: 2, stderr: 'error: cannot write the output: the disk is full\n' });
});

test('messages that cannot be written cost neither the answer nor its status', () => {
  const run = createShell().run(`skyscrapers solve '${TBLR}' --json --stats 2> /dev/full`);
  expect([run.status, jsonLines(run.stdout)]).toMatchObject([0, [{ status: 'solved' }]]);
});

// util-linux's `script` lends the command a terminal.
test.runIf(process.platform === 'linux').for([
  [`count '${ENDLESS}' -j1`, /[1-9][\d,]* solutions so far/],
  [`count '${ENDLESS}' -j2`, /\d+% +[1-9][\d,]* solutions so far/],
  ['generate --size 3 --level extreme --attempts 100000000', /draft [\d,]+ of at most 100,000,000/],
])('a terminal is told how far %s is', async ([args, line]) => {
  const terminal = spawn('script', ['-qec', `node ${commandFile} ${args}`, '/dev/null']);
  onTestFinished(() => void terminal.stdin.end('\x03'));
  let shown = '';
  while (!line.test(shown)) shown += await once(terminal.stdout, 'data');
  expect(shown).toContain('\r\x1b[K');
});

test.for(Object.entries({ explain, rate }))('%s tells a watcher how many candidates are left', ([, work]) => {
  const left = new Set();
  const budget = new WatchedBudget({}, ({ headway }) => headway && left.add(String(headway().masks)));
  work(libraryPuzzle(1990), { budget });
  expect(left.size).toBeGreaterThan(10);
});

test('the progress line has a bar and the time left only where the total is known', () => {
  expect(progressLine('25 puzzles', 0.25, 40)).toBe(
    `${'█'.repeat(6)}${'░'.repeat(18)} 25%  25 puzzles, 2 min left`,
  );
  expect(progressLine('25 puzzles', undefined, 40)).toBe('25 puzzles, 40 s');
});

test('a batch of 100,000 stays under 300 MB', () => {
  const shell = createShell();
  const probe = `process.on('exit', () => console.error(process.resourceUsage().maxRSS))`;
  const run = shell.run(`echo "${probe}" > peak.cjs
    yes '${PUZZLE}' | head -n 100000 | NODE_OPTIONS='-r ./peak.cjs' skyscrapers solve --json --jobs 2 | wc -l`);
  const megabytes = Math.max(...run.stderr.split('\n').map(Number)) / 1024;
  expect(run.stdout.trim()).toBe('100000');
  expect(megabytes).toBeGreaterThan(10);
  expect(megabytes).toBeLessThan(300);
});

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import * as library from '../../src/index.ts';
import { jsonLines, runCommand, scratchFolder } from '../support/command.ts';
import { CLOCKWISE, CONTRADICTORY, SAMPLE, SOLUTION, TBLR } from '../support/sample.ts';

const PUZZLE = JSON.stringify(SAMPLE);
const json = (...args) => jsonLines(runCommand([...args, '--json']).stdout);

describe('solve', () => {
  test('prints the grid in its frame, and that reads back', () => {
    const run = runCommand(['solve', PUZZLE]);
    expect(run).toMatchObject({ status: 0, stderr: '' });
    expect(run.stdout).toContain('    3 1 2 2\n  ┌─────────┐\n2 │ 1 4 3 2 │ 3\n');
    const batch = runCommand(['solve', PUZZLE, '--number', '1']).stdout;
    expect(library.parse(batch).puzzles).toMatchObject([{ ...SAMPLE, givens: SOLUTION }, { size: 4 }]);
  });

  test('takes files, standard input and text in one run, and states an assumed order once', () => {
    const file = join(scratchFolder(), 'puzzle.txt');
    writeFileSync(file, Buffer.from(`\ufeff${CLOCKWISE}\r\n`, 'utf16le'));
    const run = runCommand(['solve', file, '-', CLOCKWISE, '--json'], { input: PUZZLE });
    expect(jsonLines(run.stdout)).toEqual(new Array(3).fill({ status: 'solved', grid: SOLUTION }));
    expect(run.stderr).toMatch(/^warning: .*puzzle.txt, line 1: .* clockwise order.*\n$/);
  });

  test('joins a list that the shell cut up, and the two arguments of Rush01', () => {
    expect(json('solve', ...TBLR.split(' '))).toEqual([{ status: 'solved', grid: SOLUTION }]);
    expect(json('solve', TBLR, `2${' 0'.repeat(15)}`)).toEqual([{ status: 'unsolvable' }]);
  });

  test('names the order that makes better sense', () => {
    const run = runCommand(['solve', TBLR, '--order', 'clockwise']);
    expect(run).toMatchObject({ status: 1, stdout: 'This puzzle has no solution.\n' });
    expect(run.stderr).toContain('use --order tblr');
  });

  test('--all gives each solution once', () => {
    const grids = json('solve', '{"size":4}', '--all').map(({ grid }) => String(grid));
    expect([grids.length, new Set(grids).size]).toEqual([576, 576]);
    expect(runCommand(['solve', CONTRADICTORY, '--all', '--json'])).toMatchObject({
      status: 1,
      stdout: '{"status":"unsolvable"}\n',
    });
  });

  test('shows symbols, and keeps what would steer a terminal out of a heading', () => {
    const input = `${JSON.stringify({ id: 'a\x1b[2J', ...SAMPLE })}\n${PUZZLE}`;
    const { stdout } = runCommand(['solve', '--symbols', 'ABCD'], { input });
    expect(stdout).toContain('# a\\u001b[2J\n');
    expect(stdout).toContain('2 │ A D C B │ 3');
  });
});

test.for([
  [['check', PUZZLE], 0, /^unique/],
  [['check', '{"size":3,"parks":1}'], 1, /^multiple.*\n\nSkyscrapers 3x3, 1 park\n┌/],
  [['check', CONTRADICTORY], 1, /no solution/],
  [['check', CONTRADICTORY, '--why'], 1, /- the 4 left of row 1\n {2}- the 4 right of row 1/],
  [['count', CONTRADICTORY], 0, /^0 solutions\n$/],
  [['count', '{"size":4,"box":[2,2]}', PUZZLE], 0, /^puzzle 1: 288 solutions\npuzzle 2: 1 solution\n$/],
  [['count', '{"size":5}', '--limit', '1000'], 0, /^at least 1000 solutions\n$/],
  [['verify', PUZZLE, '--grid', '1432/3214/4321/2143'], 0, /^valid/],
  [['verify', PUZZLE, '--grid', '1432/3214/4321/2134'], 1, /The 3 is repeated in column 3/],
  [['verify', JSON.stringify({ ...SAMPLE, solution: SOLUTION })], 0, /^valid/],
  [['verify', '{"size":2,"singleLine":true,"givens":[[1,2],[0,0]]}'], 0, /^valid/],
  [['hint', PUZZLE, '--entries', '4.../..../..../....'], 0, /r1c1/],
  [['hint', '{"size":4}'], 0, /several solutions/],
  [['walkthrough', PUZZLE], 0, /^1\. .*\nSolved\.\n/ms],
  [['walkthrough', PUZZLE, '--entries', '4.../..../..../....'], 0, /The answer in r1c1 is wrong/],
  [['walkthrough', CONTRADICTORY], 1, /no solution/],
  [['explain', CONTRADICTORY], 1, /no solution/],
  [['explain', PUZZLE, '--markdown'], 0, /^\|.*\n\| :-: /],
  [['rate', PUZZLE], 0, /^easy, score \d+\n +\d+ × /],
  [['convert', PUZZLE, '--to', 'tblr'], 0, new RegExp(`^${TBLR}\n$`)],
  [['convert', PUZZLE, '--to', 'dimacs'], 0, /^p cnf \d+ \d+$/m],
])('%j exits with %i and says %s', ([args, status, output]) => {
  expect(runCommand(args)).toEqual({ status, stdout: expect.stringMatching(output), stderr: '' });
});

test('--json gives the results of the library', () => {
  const puzzle = library.libraryPuzzle(734);
  const entries = library.solve(puzzle).grid.map((row, at) => row.map((value) => (at < 2 ? value : 0)));
  const { candidates } = library.trueCandidates({ size: 5, givens: entries });
  const ask = (name, ...flags) => json(name, '--number', '734', ...flags)[0];
  const id = 734;
  expect(ask('check', '--why')).toEqual({ id, ...library.check(puzzle), ...library.analyze(puzzle) });
  expect(ask('count')).toEqual({ id, count: '1', complete: true });
  expect(ask('rate')).toEqual({ id, ...library.rate(puzzle) });
  expect(ask('explain', '--classic')).toEqual({ id, ...library.explain(puzzle, { classic: true }) });
  expect(ask('verify', '--grid', JSON.stringify(entries))).toEqual({
    id,
    ...library.verify(puzzle, entries),
  });
  expect(
    ask('hint', '--entries', JSON.stringify(entries), '--candidates', JSON.stringify(candidates)),
  ).toEqual({
    id,
    ...library.hint(puzzle, { entries, candidates }),
  });
  expect(ask('walkthrough', '--entries', JSON.stringify(entries))).toEqual({
    id,
    ...library.walkthrough(puzzle, { entries }),
  });
  expect(ask('convert')).toEqual({ id, ...puzzle });
});

test('--stats reports on standard error, and in each line of JSON', () => {
  const run = runCommand(['solve', '{"size":6}', PUZZLE, '--json', '--stats']);
  expect(jsonLines(run.stdout)[0].stats.nodes).toBeGreaterThan(0);
  expect(run.stderr).toMatch(/^2 puzzles, \d+ nodes, .* of work \(mean .*, slowest .*\), .* in all\n$/);
});

describe('generate', () => {
  test('gives the puzzle of the library for the same seed', () => {
    const options = { size: 6, box: [3, 2], parks: 1, sums: true, level: 'easy', seed: 7 };
    const flags = '--size 6 --box 3x2 --parks 1 --sums --level Easy --seed 7'.split(' ');
    expect(json('generate', ...flags)).toEqual([library.generate(options)]);
    expect(library.parse(runCommand(['generate', ...flags]).stdout).puzzles).toEqual([
      library.generate(options),
    ]);
  });

  test('a batch has no repeats, and is the same on any number of threads', () => {
    const batch = (jobs) =>
      runCommand(`generate --size 4 --clues all --count 60 --seed 1 --json --jobs ${jobs}`.split(' ')).stdout;
    const alone = batch(1);
    expect(new Set(alone.trim().split('\n')).size).toBe(60);
    expect(batch(3)).toBe(alone);
  });

  test('takes a theme, and adds the answers to each line', () => {
    const template = { size: 4, top: [3, 0, 0, 0] };
    const theme = [
      '--template',
      JSON.stringify(template),
      '--places',
      'xx.x/x...../.....x/x...../....../..x.',
    ];
    const flags = '--clue-values 2-3 --seed 1 --with-answers'.split(' ');
    const [{ solution, level, walkthrough, ...puzzle }] = json('generate', ...theme, ...flags);
    expect(puzzle.top.join('')).toMatch(/^3[23]0[23]$/);
    expect(library.check(puzzle).grids).toEqual([solution]);
    expect(library.rate(puzzle)).toMatchObject({ level });
    expect(library.walkthrough(puzzle).moves).toMatchObject(walkthrough);
  });

  test('a level that is not found is reported, with those that were', () => {
    const run = runCommand('generate --size 3 --level extreme --attempts 20'.split(' '));
    expect(run).toMatchObject({ status: 3, stdout: '' });
    expect(run.stderr).toMatch(/^error: found no extreme 3×3 .* levels found were easy.*\n$/);
  });
});

test('every command has examples in its help', () => {
  const names = [...runCommand(['--help']).stdout.matchAll(/^ {2}(?!help|skyscrapers)([a-z]+) /gm)].map(
    ([, name]) => name,
  );
  expect(names).toEqual(expect.arrayContaining(['solve', 'split', 'play']));
  for (const name of names) {
    expect(runCommand([name, '--help']).stdout).toMatch(new RegExp(`Examples:\n.*\n  skyscrapers ${name}`));
  }
});

test('an id stays text in a Markdown heading', () => {
  const input = ['<img src=x> [a](b) *c*', 2].map((id) => JSON.stringify({ id, size: 1 })).join('\n');
  for (const command of ['hint', 'explain']) {
    const [heading] = runCommand([command, '--markdown'], { input }).stdout.split('\n');
    expect(heading).toBe('# \\<img src=x\\> \\[a\\](b) \\*c\\*');
  }
});

test('a flag whose earlier value is dropped says so, and one that gathers its values does not', () => {
  const run = runCommand('count --number 1 --number 2 --limit 5 --limit 1 -j1 -j1 --json'.split(' '));
  expect(jsonLines(run.stdout)).toMatchObject([{ id: 1, complete: false }, { id: 2 }]);
  expect(run.stderr).toBe('warning: --limit is given more than once: "1" replaces "5"\n');
});

test('generate has a flag for every rule, and gathers techniques', () => {
  const flags =
    '--box 3x2 --regions --parity --clue-kind Mixed --technique box-single --technique hidden-single';
  const run = runCommand(['generate', ...flags.split(' '), '--seed', '1', '--json']);
  const options = { box: [3, 2], regions: true, parity: true, clueKind: 'mixed' };
  expect(run.stderr).toBe('');
  expect(jsonLines(run.stdout)).toEqual([
    library.generate({ ...options, technique: ['box-single', 'hidden-single'], seed: 1 }),
  ]);
});

import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { attempt } from '../../src/formats/reading.ts';
import { check, format, parse } from '../../src/index.ts';
import { Random } from '../../src/model/random.ts';
import { randomSolution } from '../support/random-puzzles.ts';
import { combinedPuzzle } from '../support/random-rules.ts';

const folder = mkdtempSync(join(tmpdir(), 'skyscrapers-formats-'));
afterAll(() => rmSync(folder, { recursive: true }));

const env = { ...process.env, PATH: `${process.env.PATH}:/usr/games` };
const run = (program: string, args: string, input = '') =>
  execFileSync(program, args.split(' '), { encoding: 'utf8', env, cwd: folder, input });

function expectUnique(text: string, count: number) {
  const { puzzles, warnings } = parse(text);
  expect([puzzles.length, warnings], text).toEqual([count, []]);
  for (const puzzle of puzzles) expect(check(puzzle).status, text).toBe('unique');
  return puzzles;
}

test.each([
  ...['3de', '4de', '4dh', '5dx', '5du', '6de', '6dh', '7de'].map((parameters) => ['towers', parameters]),
  ...['3', '4de', '5dk', '6dx', '7dr', '10dt'].map((parameters) => ['unequal', parameters]),
  ...[
    '2x2',
    '2x3',
    '3x2db',
    '3x3di',
    '3x3x',
    '2x3xa',
    '2x4m2',
    '3x4',
    '4x4',
    '5j',
    '7j',
    '6jx',
    '2x2k',
    '2x3k',
    '3x3k',
    '5jxk',
  ].map((parameters) => ['solo', parameters]),
])('fresh IDs of %s %s are unique, and are written back character for character', (game, parameters) => {
  const text = run(`sgt-${game}`, `--generate 4 ${parameters}`);
  expect(
    expectUnique(text, 4)
      .map((puzzle) => `${format(puzzle, game)}\n`)
      .join(''),
  ).toBe(text);
});

test.each([
  ['towers', '5dh'],
  ['solo', '2x3x'],
  ['unequal', '5dk'],
])('the save file of %s holds the puzzle of its ID', (game, parameters) => {
  const seed = `${parameters}#${Date.now()}`;
  run(`sgt-${game}`, `--generate 1 --save ${game} ${seed}`);
  const name = readdirSync(folder).find((file) => file.startsWith(game));
  const puzzles = expectUnique(readFileSync(join(folder, name), 'utf8'), 1);
  expect(puzzles).toEqual(parse(run(`sgt-${game}`, `--generate 1 ${seed}`)).puzzles);
});

test('Solo opens the jigsaws and killers that we write, and no cage of one cell', () => {
  const opens = (id: string) =>
    spawnSync('sgt-solo', ['--print', '1x1'], { env, input: `${id}\n` }).status === 0;
  const random = new Random('solo');
  const frames = [{ size: 5 }, { size: 6, box: [3, 2] }, { size: 7, diagonals: true }];
  const ids = Array.from({ length: 100 }, () => {
    const rules = random.pick(frames);
    const { size, box, diagonals, givens, regions } = combinedPuzzle(
      rules,
      randomSolution(rules, random),
      20,
      random,
    );
    return attempt(() => format({ size, diagonals, givens, ...(regions ? { regions } : { box }) }, 'solo'));
  }).filter((id) => typeof id === 'string' && id.includes('j'));
  const turned = parse(run('sgt-solo', '--generate 6 2x3k')).puzzles.map((puzzle) => ({
    ...puzzle,
    box: [2, 3],
    cages: puzzle.cages.map(({ cells, sum }) => ({
      cells: cells.map(({ row, col }) => ({ row: col, col: row })),
      sum,
    })),
  }));
  const rows = { size: 6, regions: [1, 2, 3, 4, 5, 6].map((label) => new Array(6).fill(label)) };
  expect(ids.length).toBeGreaterThan(20);
  for (const id of [...ids.slice(0, 20), ...[...turned, rows].map((puzzle) => format(puzzle, 'solo'))]) {
    expect(opens(id), id).toBe(true);
  }
  expect(opens(`2x2k:p,${'_'.repeat(25)},1_2_3_4_3_4_1_2_2_1_4_3_4_3_2_1`)).toBe(false);
});

test.each(['4', '5dk', '6dx'])(
  'fresh IDs of Unequal %s are unique, and it opens what we write',
  (parameters) => {
    for (const puzzle of expectUnique(run('sgt-unequal', `--generate 3 ${parameters}`), 3)) {
      const id = format(puzzle, 'unequal');
      expect(run('sgt-unequal', '--print 1x1', `${id}\n`), id).toMatch(/^%!PS/);
      expect(parse(format(puzzle, 'save')).puzzles).toEqual([puzzle]);
    }
  },
);

const EXTRAS = [
  '',
  ' --solution',
  ' --solution --stats --count-solutions --timer',
  ' --instructions --history',
];

test.each(
  ['one-line', 'compact', 'readable', 'csv'].flatMap((style) =>
    EXTRAS.map((extras) => `--${style}${extras}`),
  ),
)('qqwing %s', (args) => {
  const puzzles = expectUnique(run('qqwing', `--generate 3 ${args}`), 3);
  expect(puzzles.every(({ givens }) => givens.flat().includes(0))).toBe(true);
});

test.each(['sudoku', 'sdk'])('qqwing solves our %s output as we do', (name) => {
  const [puzzle] = parse(run('qqwing', '--generate 1')).puzzles;
  const solution = run('qqwing', '--solve --one-line', `${format(puzzle, name)}\n`);
  expect(solution.trim()).toBe(check(puzzle).grids[0].flat().join(''));
});

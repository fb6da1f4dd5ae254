import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { check, format, parse } from '../../src/index.ts';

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
  ...['2x2', '2x3', '3x2db', '3x3di', '3x3x', '2x3xa', '2x4m2', '3x4', '4x4'].map((parameters) => [
    'solo',
    parameters,
  ]),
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

import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runCommand, scratchFolder } from '../support/command.ts';

const LONG_WORK = ['--size', '12', '--level', 'extreme', '--count', '5000'];

test.each([
  [[...LONG_WORK, '--cell-mm', '30'], /30 mm do not fit/],
  [[...LONG_WORK, '--title', '탑'], /U\+D0D1/],
  [[...LONG_WORK, '--font', 'old.pdf'], /old.pdf is not a whole .ttf/],
  [[...LONG_WORK, '--out', 'no/such.pdf'], /cannot write no\/such.pdf/],
  [['--number', '1', '--size', '5'], /--size is for new puzzles/],
  [['--number', '1', '--picture', 'city'], /--picture needs an --out that ends in .svg/],
  [['--number', '1', '--no-rules', '--out', 'a.svg'], /--no-rules needs/],
  [[...LONG_WORK, '--author', 'Ada'], /--author needs --book/],
  [[...LONG_WORK, '--book', '--exclude', 'old.pdf'], /old.pdf has no list/],
  [['--number', '1-2', '--out', 'a.svg'], /one puzzle, not 2/],
])('print %j is refused in one line, and leaves the old file', (args, message) => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'old.pdf'), 'old');
  const { status, stderr } = runCommand(
    ['print', ...(args.includes('--out') ? [] : ['--out', 'old.pdf']), ...args],
    { cwd },
  );
  expect(stderr).toMatch(/^error: .*\n$/);
  expect(stderr).toMatch(message);
  expect([status, readdirSync(cwd), readFileSync(join(cwd, 'old.pdf'), 'utf8')]).toEqual([
    2,
    ['old.pdf'],
    'old',
  ]);
});

test('a piped puzzle without a solution is printed with a warning and exit status 1', () => {
  const cwd = scratchFolder();
  const { status, stderr } = runCommand(['print', '--out', 'a.pdf'], {
    cwd,
    input: '{"size":3,"top":[3,3,3]}',
  });
  expect(stderr).toMatch(/puzzle 1 has no solution.*\nwrote a.pdf: 1 puzzle on 2 pages/);
  expect(status).toBe(1);
  expect(readFileSync(join(cwd, 'a.pdf'), 'latin1')).toMatch(/%%EOF\n$/);
});

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { jsonLines, runCommand, scratchFolder } from '../support/command.ts';

const parts = runCommand(['split', '{"id":"all","size":5}', '--parts', '5']).stdout;
const counts = jsonLines(runCommand(['count', '--json'], { input: parts }).stdout);
const linesOf = (results) => results.map((result) => `${JSON.stringify(result)}\n`).join('');
const sum = (results, ...flags) => runCommand(['count', '--sum', ...flags], { input: linesOf(results) });
const relabelled = (change) => counts.with(4, { ...counts[4], split: { ...counts[4].split, ...change } });
const unfinished = { ...counts[2], count: '7', complete: false };

test('counts echo their parts, and add up in any order', () => {
  expect(counts).toMatchObject(jsonLines(parts).map(({ split }) => ({ id: 'all', split })));
  expect(sum(counts.toReversed())).toEqual({ status: 0, stdout: '161280 solutions\n', stderr: '' });
});

test('the sum is exact beyond 2⁵³', () => {
  const huge = counts.map((result) => ({ ...result, count: '100000000000000000001' }));
  expect(sum(huge, '--json').stdout).toBe('{"count":"500000000000000000005","complete":true}\n');
});

test.for([
  [counts.slice(2), 'of 5 parts, parts 1 and 2 are missing'],
  [[...counts, counts[1]], 'line 6: part 2 of 5 is repeated'],
  [counts.with(2, unfinished), 'of 5 parts, part 3 is unfinished'],
  [relabelled({ of: 'another' }), 'line 5: part 5 of 5 belongs to puzzle "another"'],
  [relabelled({ total: 6 }), 'line 5: part 5 of 6 belongs to another split'],
  [relabelled({ index: 5 }), 'line 5: this is not the count of a part'],
  [counts.with(0, { ...counts[0], count: 1e30 }), 'line 1: part 1 of 5 has no count'],
  [jsonLines(parts), 'line 1: part 1 of 5 is a puzzle, not its count'],
  [[], 'there are no counts to add'],
])('the sum refuses with "$1"', ([results, cause]) => {
  expect(sum(results)).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(`error: ${cause}`) });
});

test('counts as an editor saves them add up too', () => {
  const input = `\ufeff# first run\r\n\r\n${linesOf(counts).replaceAll('\n', ',\r')}`;
  expect(runCommand(['count', '--sum'], { input }).stdout).toBe('161280 solutions\n');
});

test('a line that was cut off is refused', () => {
  const run = runCommand(['count', '--sum'], { input: linesOf(counts).slice(0, -9) });
  expect(run).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('line 5: this is not a whole line'),
  });
});

test('a rerun counts only the parts that are missing or unfinished', () => {
  const file = join(scratchFolder(), 'counts.jsonl');
  const earlier = [counts[0], unfinished, counts[3], counts[4]];
  writeFileSync(file, linesOf(earlier));
  const later = jsonLines(runCommand(['count', '--json', '--skip', file], { input: parts }).stdout);
  expect(later).toEqual([counts[1], counts[2]]);
  expect(sum([...earlier, ...later]).stdout).toBe('161280 solutions\n');
});

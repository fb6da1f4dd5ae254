import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from '../../src/index.ts';
import { jsonLines, runCommand } from '../support/command.ts';
import { corpusFolder, readCorpus } from '../support/corpus.ts';

const fileOf = (name) => join(corpusFolder, `${name}.jsonl`);

test('solve prints every published answer, in frames that read back', () => {
  const run = runCommand(['solve', fileOf('published-skyscrapers')]);
  expect(run).toMatchObject({ status: 0, stderr: '' });
  const solutions = readCorpus('published-skyscrapers').map(({ solution }) => solution);
  expect(parse(run.stdout).puzzles.map(({ givens }) => givens)).toEqual(solutions);
});

test.for(['open-7', 'count-8'])('count gives the known counts of %s on two threads', (name) => {
  const { stdout } = runCommand(['count', fileOf(name), '--json', '--jobs', '2']);
  expect(jsonLines(stdout)).toMatchObject(readCorpus(name).map(({ count }) => ({ count, complete: true })));
});

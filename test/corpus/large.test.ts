import { expect, test } from 'vitest';
import { check, solve, verify } from '../../src/index.ts';
import { readCorpus } from '../support/corpus.ts';

test('every board of open-large gets a valid grid', () => {
  const records = readCorpus('open-large');
  expect(records).not.toHaveLength(0);
  for (const record of records) expect(verify(record, solve(record).grid).violations).toEqual([]);
});

test('every puzzle of unique-large has just its known solution', () => {
  const records = readCorpus('unique-large');
  expect(records).not.toHaveLength(0);
  for (const record of records) expect(check(record)).toEqual({ status: 'unique', grids: [record.solution] });
});

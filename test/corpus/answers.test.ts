import { expect, it } from 'vitest';
import { check, count, solve, verify } from '../../src/index.ts';
import { readCorpus } from '../support/corpus.ts';

it.each([
  'published-skyscrapers',
  'published-skyscraper-sudoku',
  'published-sudoku-16',
  'towers',
  'sudoku-9',
  'sudoku-9-hardest',
])('%s: each puzzle has its known solution and no other', (name) => {
  for (const [line, record] of readCorpus(name).entries()) {
    expect(check(record), `line ${line + 1}`).toEqual({ status: 'unique', grids: [record.solution] });
  }
});

it.each(['open-7', 'open-8', 'open-9', 'open-9-hard'])('%s: each puzzle gets a valid grid', (name) => {
  for (const [line, record] of readCorpus(name).entries()) {
    expect(verify(record, solve(record).grid).violations, `line ${line + 1}`).toEqual([]);
  }
});

it.each(['open-7', 'count-8', 'unsolvable', 'single-line'])('%s: each count is exact', (name) => {
  for (const [line, record] of readCorpus(name).entries()) {
    expect(count(record), `line ${line + 1}`).toEqual({ count: BigInt(record.count), complete: true });
    expect(solve(record).status, `line ${line + 1}`).toBe(record.count === '0' ? 'unsolvable' : 'solved');
  }
});

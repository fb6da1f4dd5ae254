import { describe, expect, test } from 'vitest';
import { PuzzleError } from '../../src/data/errors.ts';
import { readRecords } from '../../src/formats/reader.ts';
import { normalizePuzzle } from '../../src/model/validate.ts';
import { check } from '../../src/solve/check.ts';
import { format } from '../../src/solve/format.ts';
import { parse } from '../../src/solve/parse.ts';
import { readCorpus } from '../support/corpus.ts';

/** What the message for each bad record must name. */
const causes = {
  'one clue short': /15 clues.*four sides/,
  'clue too large': /top clue 1 is 5.*4×4/,
  'Towers random seed': /seed.*no puzzle.*game ID/,
  'another puzz.link genre': /nurikabe.*another kind/,
  'Sudoku line one cell short': /80 cells.*81/,
  'frame with a short row': /line 3.*one cell short/,
};

describe('typed', () => {
  test.each(readCorpus('typed'))('$note', ({ note, text, puzzle, error }) => {
    // This record dates from before cages were read.
    if (note === 'Solo killer') return expect(check(parse(text).puzzles[0]).status).toBe('unique');
    if (!error) return expect(parse(text).puzzles).toEqual([normalizePuzzle(puzzle)]);
    expect(() => parse(text)).toThrow(PuzzleError);
    expect(() => parse(text)).toThrow(causes[note]);
  });
});

describe('reported', () => {
  const records = readCorpus('reported');

  test.each(records)('$name', ({ text, solution, records: count = 1, error, warning, mayRefuse }) => {
    const found = readRecords(text);
    if (error || (mayRefuse && 'error' in found[0]))
      expect(found).toMatchObject([{ error: expect.stringContaining(error ?? '') }]);
    else if (warning) expect(found).toMatchObject([{ warnings: [expect.stringContaining(warning)] }]);
    else expect(found.map(({ puzzle }) => check(puzzle).grids[0])).toEqual(new Array(count).fill(solution));
  });
});

test.each(['published-jigsaw', 'published-killer', 'published-even-odd'])(
  '%s: each text reads to its puzzle',
  (name) => {
    const records = readCorpus(name);
    const puzzles = records.map(normalizePuzzle);
    for (const texts of [
      records.map(({ text }) => text),
      puzzles.map((puzzle) => format(puzzle, 'puzzlekit')),
      puzzles.map((puzzle) => format(puzzle, 'text')),
    ]) {
      expect(parse(texts.join('\n')).puzzles).toEqual(puzzles);
    }
  },
);

describe.each([
  ['published-skyscrapers', 'puzzlekit'],
  ['published-skyscraper-sudoku', 'puzzlekit'],
  ['published-sudoku-16', 'puzzlekit'],
  ['sudoku-9', 'sudoku'],
  ['sudoku-9-hardest', 'sudoku'],
  ['towers', 'towers'],
])('%s', (name, source) => {
  const records = readCorpus(name);

  test('each text reads to its puzzle, and is written back the same', () => {
    expect(records.length).toBeGreaterThan(30);
    for (const record of records) {
      expect(parse(record.text)).toEqual({
        puzzles: [normalizePuzzle(record)],
        format: source,
        warnings: [],
      });
      expect(format(record, source)).toBe(record.text.trim());
    }
  });

  test.each(['\n', '\r\n\r\n'])('all the texts read as one file, joined by %j', (gap) => {
    expect(parse(records.map(({ text }) => text).join(gap)).puzzles).toEqual(records.map(normalizePuzzle));
  });
});

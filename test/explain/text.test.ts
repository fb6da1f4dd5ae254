import { expect, test } from 'vitest';
import type { Puzzle } from '../../src/data/puzzle.ts';
import { foldSteps } from '../../src/explain/text/fold.ts';
import { explanationMarkdown, hintMarkdown } from '../../src/explain/text/markdown.ts';
import { explanationText, hintText } from '../../src/explain/text/terminal.ts';
import { Random } from '../../src/model/random.ts';
import { explain } from '../../src/solve/explain.ts';
import { hint } from '../../src/solve/hint.ts';
import { uniquePuzzle } from '../support/unique-puzzles.ts';

const random = new Random('layout');
const explained = [1, 2, 3, 4, 5, 6]
  .map(() => uniquePuzzle({ size: 6, diagonals: true }, 30, random).puzzle)
  .map((puzzle) => ({ puzzle, explanation: explain(puzzle) }));

test('folding keeps every step, and leaves no two exclusions side by side', () => {
  for (const { puzzle, explanation } of explained) {
    const passages = foldSteps(puzzle, explanation.steps);
    expect(passages.flatMap(({ steps }) => steps)).toEqual(explanation.steps);
    expect(passages.map(({ title }) => title).join()).not.toContain('Exclusion,Exclusion');
  }
});

test('a run of exclusions tells what it decides, in order', () => {
  const puzzle: Puzzle = {
    size: 3,
    givens: [
      [1, 0, 0],
      [0, 0, 0],
      [0, 0, 2],
    ],
  };
  expect(foldSteps(puzzle, explain(puzzle).steps).map(({ text }) => text)).toMatchInlineSnapshot(`
    [
      "Cross out the 1 of r1c1 and the 2 of r3c3, each from the rest of its row and column. That leaves only 3 for r3c1. Do the same for each new answer, which in turn leaves 1 for r3c2, 2 for r2c1, 3 for r2c2, 1 for r2c3, 2 for r1c2 and 3 for r1c3.",
    ]
  `);
});

test('the terminal text fits its width, and spells out each chain', () => {
  const texts = explained.map(({ puzzle, explanation }) =>
    explanationText(puzzle, explanation, { width: 60 }),
  );
  expect(
    Math.max(...texts.flatMap((text) => text.split('\n').map((line) => line.length))),
  ).toBeLessThanOrEqual(60);
  expect(texts.join()).toMatch(/Proof by contradiction \[C\]\n +Suppose r\dc\d is \d\.\n +1\. /);
  expect(texts.every((text) => text.endsWith('\n\nSolved.'))).toBe(true);
});

test('a status without a step is put in words', () => {
  expect(hintText({ size: 3 }, hint({ size: 3 }))).toMatch(/several solutions/);
  expect(hintMarkdown({ size: 3 }, { status: 'unsolvable' })).toMatch(/no solution/);
  const broken: Puzzle = { size: 2, left: [1, 1] };
  expect(explanationText(broken, explain(broken))).toMatch(/\nSo this puzzle has no solution\.$/);
});

test('symbols stay text in Markdown', () => {
  const puzzle: Puzzle = {
    size: 3,
    symbols: ['<b>', '*|*', '[a](b)'],
    givens: [
      [1, 0, 0],
      [0, 0, 0],
      [0, 0, 2],
    ],
  };
  const markdown = explanationMarkdown(puzzle, explain(puzzle));
  expect(markdown).toContain('| \\<b\\> | · | · |');
  expect(markdown.replace(/\\./g, '').replaceAll('**Exclusion**', '')).not.toMatch(/[<>*[\]]/);
});

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { PAGE, techniquesPage } from '../../scripts/techniques/page.ts';
import { explain } from '../../src/solve/explain.ts';
import { replay } from '../support/replay.ts';

test('the page of techniques is current (`npm run docs:techniques` writes it)', () => {
  expect(readFileSync(PAGE, 'utf8')).toBe(techniquesPage());
});

test('its puzzles, which between them use every technique, pass the replay', () => {
  const lines = readFileSync(new URL('../../scripts/techniques/examples.jsonl', import.meta.url), 'utf8');
  for (const puzzle of lines
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))) {
    const { steps, grid } = explain(puzzle);
    expect(replay(puzzle, steps).map((row) => row.map((left) => (left.length === 1 ? left[0] : 0)))).toEqual(
      grid,
    );
  }
});

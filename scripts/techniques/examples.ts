// An example of each technique: the first step of its kind that the explainer gives for a puzzle of examples.jsonl.
import { readFileSync } from 'node:fs';
import type { Puzzle } from '../../src/data/puzzle.ts';
import type { TechniqueId } from '../../src/data/techniques.ts';
import { openingCandidates } from '../../src/explain/position.ts';
import { compile } from '../../src/model/board.ts';
import { applyStep, type Candidates, type Step } from '../../src/model/step.ts';
import { explain } from '../../src/solve/explain.ts';
import { hint } from '../../src/solve/hint.ts';

export interface Example {
  puzzle: Puzzle;
  /** Just before the step. */
  candidates: Candidates;
  step: Step;
}

export const EXAMPLE_PUZZLES: Puzzle[] = readFileSync(new URL('examples.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

function* examplesIn(puzzle: Puzzle, lang?: string): Generator<Example> {
  let candidates = openingCandidates(compile(puzzle));
  let hasHinted = false;
  for (const step of explain(puzzle, { lang }).steps) {
    yield { puzzle, candidates, step };
    candidates = applyStep(candidates, step);
    if (hasHinted || step.leaves.length === 0 || step.technique !== 'exclusion') continue;
    const entries = candidates.map((cells) => cells.map((values) => (values.length === 1 ? values[0] : 0)));
    for (const { row, col } of step.leaves) entries[row][col] = 0;
    const next = hint(puzzle, { entries, candidates, lang });
    if (next.status === 'step') yield { puzzle, candidates, step: next.step };
    hasHinted = true;
  }
}

export function firstExamples(lang?: string): Map<TechniqueId, Example> {
  const examples = new Map<TechniqueId, Example>();
  for (const puzzle of EXAMPLE_PUZZLES) {
    for (const example of examplesIn(puzzle, lang)) {
      if (!examples.has(example.step.technique)) examples.set(example.step.technique, example);
    }
  }
  return examples;
}

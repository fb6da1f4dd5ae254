// A step as a series of pictures of the board. A plain step has one; a proof by contradiction has its outline,
// the assumption, each consequence, the contradiction and the conclusion.

import type { Mark, Puzzle } from '../../data/puzzle.ts';
import { symbolOf } from '../../data/symbols.ts';
import { cellName } from '../../language/en/names.ts';
import { applyStep, type Candidates, type Highlight, type Step } from '../../model/step.ts';
import type { Highlights } from '../board/highlights.ts';

/** How much a hint gives away. */
export type Depth = 'where' | 'idea' | 'proof';

export interface Frame {
  text: string;
  /** The board before the change that `highlights` shows. */
  candidates: Candidates;
  highlights: Highlights;
}

function lit({ cells, focus, clues }: Highlight): Highlights {
  return { area: cells, cells: focus, clues };
}

export function highlightsOf(step: Step, depth: Depth = 'proof'): Highlights {
  if (depth === 'where') return { area: step.cells, clues: step.clues };
  return depth === 'idea' ? lit(step) : { ...lit(step), remove: step.remove, place: step.place };
}

function framesUnder(puzzle: Puzzle, step: Step, before: Candidates, assumed: Mark[]): Frame[] {
  const whole = {
    text: step.text,
    candidates: before,
    highlights: { ...highlightsOf(step), assume: assumed },
  };
  if (!step.assume) return [whole];
  const trial = `${cellName(step.assume)} is ${symbolOf(puzzle, step.assume.value)}`;
  const assume = [...assumed, step.assume];
  let candidates = applyStep(before, { place: [step.assume], remove: [] });
  const frames: Frame[] = assumed.length === 0 ? [whole] : [];
  frames.push({ text: `Suppose that ${trial}.`, candidates, highlights: { cells: [step.assume], assume } });
  for (const link of step.chain ?? []) {
    frames.push(...framesUnder(puzzle, link, candidates, assume));
    candidates = applyStep(candidates, link);
  }
  if (step.contradiction) {
    const { text, cells, focus, clues } = step.contradiction;
    const highlights = { area: cells, errors: focus.length > 0 ? focus : cells, brokenClues: clues, assume };
    frames.push({ text, candidates, highlights });
  }
  return [...frames, { ...whole, text: `So it cannot be that ${trial}.` }];
}

export function framesOf(puzzle: Puzzle, step: Step, before: Candidates): Frame[] {
  return framesUnder(puzzle, step, before, []);
}

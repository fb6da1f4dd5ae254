// A step as a series of pictures of the board. A plain step has one; a proof by contradiction has its outline,
// the assumption, each consequence, the contradiction and the conclusion.

import type { Mark, Puzzle } from '../../data/puzzle.ts';
import { describingWords } from '../../language/areas/describing.ts';
import { applyStep, type Candidates, type Move, type Step } from '../../model/step.ts';
import type { Highlights } from '../board/highlights.ts';
import { local } from '../language.ts';

/** How much a hint gives away. */
export type Depth = 'where' | 'idea' | 'proof';

export interface Frame {
  text: string;
  /** The board before the change that `highlights` shows. */
  candidates: Candidates;
  highlights: Highlights;
}

export function highlightsOf(step: Omit<Move, 'techniques' | 'isKey'>, depth: Depth = 'proof'): Highlights {
  const { cells, focus, clues, sights, links, cases, remove, place } = step;
  const where = { area: cells, clues };
  const idea = { ...where, cells: focus, sights };
  return { where, idea, proof: { ...idea, links, cases, remove, place } }[depth];
}

/** A move of a walkthrough, shown as a step of its hardest technique. */
export function stepOfMove({ techniques: [technique], isKey, ...move }: Move): Step {
  return { ...move, technique, leaves: [] };
}

function framesUnder(puzzle: Puzzle, step: Step, before: Candidates, assumed: Mark[]): Frame[] {
  const whole = {
    text: step.text,
    candidates: before,
    highlights: { ...highlightsOf(step), assume: assumed },
  };
  if (!step.assume) return [whole];
  const { supposition, refutation } = local(describingWords);
  const assume = [...assumed, step.assume];
  let candidates = applyStep(before, { place: [step.assume], remove: [] });
  const frames: Frame[] = assumed.length === 0 ? [whole] : [];
  frames.push({
    text: supposition(puzzle, step.assume),
    candidates,
    highlights: { cells: [step.assume], assume },
  });
  for (const link of step.chain ?? []) {
    frames.push(...framesUnder(puzzle, link, candidates, assume));
    candidates = applyStep(candidates, link);
  }
  if (step.contradiction) {
    const { text, cells, focus, clues } = step.contradiction;
    const highlights = { area: cells, errors: focus.length > 0 ? focus : cells, brokenClues: clues, assume };
    frames.push({ text, candidates, highlights });
  }
  return [...frames, { ...whole, text: refutation(puzzle, step.assume, step.leaves[0]?.value) }];
}

export function framesOf(puzzle: Puzzle, step: Step, before: Candidates): Frame[] {
  return framesUnder(puzzle, step, before, []);
}

// Runs in the worker: a whole elimination, reported frame by frame.

import type { Puzzle } from '../../data/puzzle.ts';
import type { LanguageOptions } from '../../language/languages.ts';
import type { Candidates } from '../../model/step.ts';
import { check } from '../../solve/check.ts';
import { rounds } from '../../solve/rounds.ts';
import { type Frame, firstFrame, frameAfter, frameOfSearch } from './state/frames.ts';

/** After this much reasoning, a search settles the rest, so that the page never waits for a proof out of reach. */
const REASONING_MS = 8000;

function framesOfSearch(puzzle: Puzzle, candidates: Candidates): Frame[] {
  const { status, grids } = check(puzzle);
  if (status === 'unique') {
    const frame = frameOfSearch(candidates, grids[0]);
    return [frame, { candidates: frame.candidates, ending: { status: 'solved' } }];
  }
  return [{ candidates, ending: status === 'unsolvable' ? { status } : { status: 'multiple' } }];
}

export function eliminate(
  puzzle: Puzzle,
  report: (frame: Frame) => void,
  options: LanguageOptions & { timeoutMs?: number } = {},
): void {
  let frame = firstFrame(puzzle);
  report(frame);
  for (const round of rounds(puzzle, { timeoutMs: REASONING_MS, ...options })) {
    const { candidates } = frame;
    for (frame of round.status === 'unknown'
      ? framesOfSearch(puzzle, candidates)
      : [frameAfter(candidates, round)]) {
      report(frame);
    }
  }
}

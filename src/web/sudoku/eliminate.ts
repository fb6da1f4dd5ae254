// Runs in the worker: a whole elimination, reported frame by frame.
import type { Puzzle } from '../../data/puzzle.ts';
import type { Candidates, Round } from '../../model/step.ts';
import { check } from '../../solve/check.ts';
import { rounds } from '../../solve/rounds.ts';
import { type Frame, firstFrame, frameAfter, frameOfSearch } from './state/frames.ts';

/** After this much reasoning, a search settles the rest, so that the page never waits for a proof out of reach. */
const REASONING_MS = 8000;

function framesOfSearch(puzzle: Puzzle, candidates: Candidates): Frame[] {
  const { status, grids } = check(puzzle);
  if (status === 'unique') {
    const frame = frameOfSearch(candidates, grids[0]);
    return [
      frame,
      frameAfter(candidates, { status: 'solved', grid: grids[0], candidates: frame.candidates }),
    ];
  }
  const text = 'A search of every way to go on from here found that each one breaks a rule.';
  const ending: Round =
    status === 'unsolvable'
      ? { status, candidates, contradiction: { text, cells: [], focus: [], clues: [] } }
      : { status: 'multiple', candidates, grids };
  return [frameAfter(candidates, ending)];
}

export function eliminate(
  puzzle: Puzzle,
  report: (frame: Frame) => void,
  timeoutMs: number = REASONING_MS,
): void {
  let frame = firstFrame(puzzle);
  report(frame);
  for (const round of rounds(puzzle, { timeoutMs })) {
    const { candidates } = frame;
    for (frame of round.status === 'unknown'
      ? framesOfSearch(puzzle, candidates)
      : [frameAfter(candidates, round)]) {
      report(frame);
    }
  }
}

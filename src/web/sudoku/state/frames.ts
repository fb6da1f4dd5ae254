// What the Solver page shows of each round, small enough to send from the worker by the hundred.

import { type Cell, EMPTY, type Grid, type Puzzle } from '../../../data/puzzle.ts';
import type { TechniqueId } from '../../../data/techniques.ts';
import { valuesOf } from '../../../data/values.ts';
import type { Candidates, Round } from '../../../model/step.ts';

export interface Ending {
  status: Exclude<Round['status'], 'step'>;
  /** A search that finds no solution has none to show. */
  contradiction?: Extract<Round, { status: 'unsolvable' }>['contradiction'];
}

export interface Progress {
  /** The technique and the text of its first step. A search has neither. */
  reason?: { technique: TechniqueId; example: string };
  /** How many candidates went. */
  removed: number;
  decided: Cell[];
}

export interface Frame {
  candidates: Candidates;
  /** The round that led here. The first frame and the last have none. */
  round?: Progress;
  ending?: Ending;
}

export function firstFrame(puzzle: Puzzle): Frame {
  const all = valuesOf(puzzle);
  const indices = [...Array(puzzle.size).keys()];
  const candidatesOf = (given: number = EMPTY): number[] => (given === EMPTY ? all : [given]);
  return { candidates: indices.map((row) => indices.map((col) => candidatesOf(puzzle.givens?.[row][col]))) };
}

function frameOfRound(before: Candidates, candidates: Candidates, reason?: Progress['reason']): Frame {
  const decided = candidates.flatMap((cells, row) =>
    cells.flatMap((values, col) =>
      values.length === 1 && before[row][col].length > 1 ? [{ row, col }] : [],
    ),
  );
  const removed = before.flat(2).length - candidates.flat(2).length;
  return { candidates, round: { reason, removed, decided } };
}

export function frameAfter(before: Candidates, round: Round): Frame {
  if (round.status !== 'step') return { candidates: round.candidates, ending: round };
  return frameOfRound(before, round.candidates, { technique: round.technique, example: round.steps[0].text });
}

export function frameOfSearch(before: Candidates, solution: Grid): Frame {
  const candidates = solution.map((row) => row.map((value) => [value]));
  return frameOfRound(before, candidates);
}

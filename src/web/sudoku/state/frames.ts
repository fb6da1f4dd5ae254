// What the Solver page shows of each round, small enough to send from the worker by the hundred.

import { type Cell, EMPTY, type Grid, type Puzzle } from '../../../data/puzzle.ts';
import { valuesOf } from '../../../data/values.ts';
import { counted } from '../../../language/en/names.ts';
import type { Candidates, Round } from '../../../model/step.ts';
import { techniqueOf } from '../../../model/techniques.ts';

export type Ending = Exclude<Round, { status: 'step' }>;

export interface Frame {
  candidates: Candidates;
  /** The round that led here. The first frame and the last have none. */
  round?: { technique: string; effect: string; example: string; decided: Cell[] };
  ending?: Ending;
}

export function firstFrame(puzzle: Puzzle): Frame {
  const all = valuesOf(puzzle);
  const indices = [...Array(puzzle.size).keys()];
  const candidatesOf = (given: number = EMPTY): number[] => (given === EMPTY ? all : [given]);
  return { candidates: indices.map((row) => indices.map((col) => candidatesOf(puzzle.givens?.[row][col]))) };
}

function frameOfRound(before: Candidates, candidates: Candidates, technique: string, example: string): Frame {
  const decided = candidates.flatMap((cells, row) =>
    cells.flatMap((values, col) =>
      values.length === 1 && before[row][col].length > 1 ? [{ row, col }] : [],
    ),
  );
  const removed = counted(before.flat(2).length - candidates.flat(2).length, 'candidate');
  const effect = `${removed} removed${decided.length > 0 ? `, ${counted(decided.length, 'cell')} decided` : ''}`;
  return { candidates, round: { technique, effect, example, decided } };
}

export function frameAfter(before: Candidates, round: Round): Frame {
  if (round.status !== 'step') return { candidates: round.candidates, ending: round };
  return frameOfRound(before, round.candidates, techniqueOf(round.technique).title, round.steps[0].text);
}

export function frameOfSearch(before: Candidates, solution: Grid): Frame {
  const candidates = solution.map((row) => row.map((value) => [value]));
  const reason =
    'No short proof was found in time, so a search tried every way to go on. Only this one works.';
  return frameOfRound(before, candidates, 'Trial and error', reason);
}

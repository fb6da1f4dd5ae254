// How long a player waits for a hint, at the start and in mid-game, and for a whole explanation.

import type { Puzzle } from '../../src/data/puzzle.ts';
import { openingCandidates } from '../../src/explain/position.ts';
import { compile } from '../../src/model/board.ts';
import { applyStep, type HintOptions } from '../../src/model/step.ts';
import { explain } from '../../src/solve/explain.ts';
import { hint } from '../../src/solve/hint.ts';
import { rate } from '../../src/solve/rate.ts';
import { readCorpus } from '../../test/support/corpus.ts';
import { medianAndSlowest, millisecondsOf, type Suite } from '../harness.ts';

/** A player's notes and answers wherever more than an exclusion is needed next. */
function* positionsOf(puzzle: Puzzle): Generator<HintOptions> {
  let candidates = openingCandidates(compile(puzzle));
  for (const step of explain(puzzle).steps) {
    const entries = candidates.map((cells) => cells.map((values) => (values.length === 1 ? values[0] : 0)));
    if (step.technique !== 'exclusion') yield { entries, candidates };
    candidates = applyStep(candidates, step);
  }
}

export const suite: Suite = function* () {
  const towers = readCorpus('towers');
  const hintTargets = { median: 20, worst: 500 };
  const timesOf = (puzzles: Puzzle[], work: (puzzle: Puzzle) => unknown): number[] =>
    puzzles.map((puzzle) => millisecondsOf(() => work(puzzle)));
  yield* medianAndSlowest('First hint, towers', timesOf(towers, hint), hintTargets);
  yield* medianAndSlowest(
    'Whole explanation, towers 6×6',
    timesOf(
      towers.filter(({ size }) => size === 6),
      explain,
    ),
    { median: 20 },
  );
  yield* medianAndSlowest('Rating, towers', timesOf(towers, rate));
  // The positions are all made first, so that a hint does not find its own lines in the cache.
  const positions = towers.flatMap((puzzle) =>
    [...positionsOf(puzzle)].map((position) => ({ puzzle, position })),
  );
  const withNotes = positions.map(({ puzzle, position }) => millisecondsOf(() => hint(puzzle, position)));
  yield* medianAndSlowest('Hint from notes, every position of towers', withNotes, hintTargets);
  const answered = new Map(
    positions.map(({ puzzle, position: { entries } }) => [
      JSON.stringify([puzzle, entries]),
      { puzzle, entries },
    ]),
  );
  const withoutNotes = [...answered.values()].map(({ puzzle, entries }) =>
    millisecondsOf(() => hint(puzzle, { entries })),
  );
  yield* medianAndSlowest('Hint from answers alone, every position of towers', withoutNotes, hintTargets);
};

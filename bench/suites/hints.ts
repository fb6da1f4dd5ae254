// How long a player waits for a hint, at the start and in mid-game, and for a whole explanation.

import { emptyGrid, type Grid, type Puzzle } from '../../src/data/puzzle.ts';
import { openingCandidates } from '../../src/explain/position.ts';
import { compile } from '../../src/model/board.ts';
import { applyStep, type HintOptions } from '../../src/model/step.ts';
import { explain } from '../../src/solve/explain.ts';
import { hint } from '../../src/solve/hint.ts';
import { rate } from '../../src/solve/rate.ts';
import { walkthrough } from '../../src/solve/walkthrough.ts';
import { readCorpus } from '../../test/support/corpus.ts';
import { medianAndSlowest, millisecondsOf, type Suite, spread } from '../harness.ts';

/** A player's notes and answers wherever more than an exclusion is needed next. */
function* positionsOf(puzzle: Puzzle): Generator<HintOptions> {
  let candidates = openingCandidates(compile(puzzle));
  for (const step of explain(puzzle).steps) {
    const entries = candidates.map((cells) => cells.map((values) => (values.length === 1 ? values[0] : 0)));
    if (step.technique !== 'exclusion') yield { entries, candidates };
    candidates = applyStep(candidates, step);
  }
}

/** The wait for each hint of a player who keeps no notes, and asks until the grid is full. */
function* hintTimes(puzzle: Puzzle): Generator<number> {
  let entries: Grid = puzzle.givens ?? emptyGrid(puzzle.size);
  while (entries.flat().includes(0)) {
    yield millisecondsOf(() => {
      entries = walkthrough(puzzle, { entries, until: 'placement' }).grid;
    });
  }
}

export const suite: Suite = function* () {
  const towers = readCorpus('towers');
  const timesOf = (puzzles: Puzzle[], work: (puzzle: Puzzle) => unknown): number[] =>
    puzzles.map((puzzle) => millisecondsOf(() => work(puzzle)));
  yield* medianAndSlowest('First hint, towers', timesOf(towers, hint));
  yield* medianAndSlowest(
    'Whole explanation, towers 6×6',
    timesOf(
      towers.filter(({ size }) => size === 6),
      explain,
    ),
  );
  yield* medianAndSlowest('Rating, towers', timesOf(towers, rate));
  // The positions are all made first, so that a hint does not find its own lines in the cache.
  const positions = spread(towers, 55).flatMap((puzzle) =>
    [...positionsOf(puzzle)].map((position) => ({ puzzle, position })),
  );
  const withNotes = positions.map(({ puzzle, position }) => millisecondsOf(() => hint(puzzle, position)));
  yield* medianAndSlowest('Hint from notes, every position of a sixth of towers', withNotes);
  const answered = new Map(
    positions.map(({ puzzle, position: { entries } }) => [
      JSON.stringify([puzzle, entries]),
      { puzzle, entries },
    ]),
  );
  const withoutNotes = [...answered.values()].map(({ puzzle, entries }) =>
    millisecondsOf(() => hint(puzzle, { entries })),
  );
  yield* medianAndSlowest('Hint from answers alone, every position of a sixth of towers', withoutNotes);
  const sevens = towers.filter(({ size }) => size === 7);
  yield* medianAndSlowest('Whole walkthrough, 20 of towers 7×7', timesOf(spread(sevens, 20), walkthrough));
  const moves = spread(towers, 55).flatMap((puzzle) => [...hintTimes(puzzle)]);
  yield* medianAndSlowest('Moves to the next cell, every position of a sixth of towers', moves);
};

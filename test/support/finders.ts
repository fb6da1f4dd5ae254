// Asks finders directly, on random notes that hold a known solution.
import { expect } from 'vitest';
import type { Grid, Puzzle } from '../../src/data/puzzle.ts';
import { type Finder, premisesOf } from '../../src/explain/core/finder.ts';
import { Notes } from '../../src/explain/core/notes.ts';
import { atlasOf } from '../../src/explain/core/sites.ts';
import { candidatesOfNotes, ranksOfGrid } from '../../src/explain/position.ts';
import { Scene } from '../../src/explain/telling/scene.ts';
import { stepOf } from '../../src/explain/telling/step.ts';
import { lowBits } from '../../src/model/bits.ts';
import { compile, givenMasks } from '../../src/model/board.ts';
import type { Random } from '../../src/model/random.ts';
import { replay } from './replay.ts';

/** Each open cell keeps its answer, the ranks of `kept`, and `percent` of its other candidates. */
export function randomNotes(
  puzzle: Puzzle,
  solution: Grid,
  percent: number,
  random: Random,
  kept = 0,
): Notes {
  const board = compile(puzzle);
  const answers = ranksOfGrid(board, solution);
  const masks = givenMasks(board).map((open, cell) => {
    let mask = (1 << answers[cell]) | kept;
    for (let rank = 0; rank < board.rankCount; rank++) if (random.below(100) < percent) mask |= 1 << rank;
    return mask & open;
  });
  return new Notes(board, masks);
}

/** The techniques found. Each deduction must keep the solution, and pass the replay on its premises alone. */
export function checkFinders(finders: Finder[], notes: Notes, solution: Grid, mostOfEach = 3): string[] {
  const { board } = notes;
  const atlas = atlasOf(board);
  const answers = ranksOfGrid(board, solution);
  return finders.flatMap((finder) => {
    const deductions = finder.sites(atlas).flatMap((site) => finder.find(notes, site) ?? []);
    const losses = deductions.flatMap((deduction) => deduction.losses);
    expect(
      losses.filter(({ cell, ranks }) => (ranks >>> answers[cell]) & 1),
      finder.id,
    ).toEqual([]);
    return deductions.slice(0, mostOfEach).map((deduction) => {
      const bare = new Notes(
        board,
        notes.masks.map(() => lowBits(board.rankCount)),
      );
      const placed = deduction.places ? deduction.losses.map(({ cell }) => ({ cell, ranks: -1 })) : [];
      for (const { cell, ranks } of [...premisesOf(deduction), ...placed])
        bare.remove(cell, ranks & ~notes.masks[cell]);
      const step = stepOf(new Scene(atlas, bare), deduction);
      for (const text of [step.where, step.idea, step.text])
        expect(text).toMatch(/^[A-Z](?!.*(undefined|NaN|-\d| {2}| [,.])).*\.$/);
      replay(board.puzzle, [step], candidatesOfNotes(bare));
      return finder.id;
    });
  });
}

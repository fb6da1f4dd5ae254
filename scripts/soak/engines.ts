// Every engine, asked directly, whether or not the library would choose it for the board.
import type { Grid } from '../../src/data/puzzle.ts';
import { countSingleLine } from '../../src/engine/counting/single-line.ts';
import { CrossCount } from '../../src/engine/crosses/count.ts';
import { coverOf } from '../../src/engine/crosses/cover.ts';
import { kernelCount } from '../../src/engine/endgame/kernel.ts';
import { kernelFillings } from '../../src/engine/kernel/kernel.ts';
import { countByLayers, layeredFillings } from '../../src/engine/layers/kernel.ts';
import { portableFillings } from '../../src/engine/portable/search.ts';
import { countByShapes } from '../../src/engine/shapes/kernel.ts';
import { sudokuFillings } from '../../src/engine/sudoku/kernel.ts';
import { Tally } from '../../src/engine/tally.ts';
import { type Board, type Filling, gridOf, withImpliedConstraints } from '../../src/model/board.ts';
import type { Budget } from '../../src/model/budget.ts';
import { learnedFillings } from '../../src/sat/search.ts';
import { countBoard } from '../../src/solve/count.ts';
import { cadicalSolutions } from '../../test/support/cadical.ts';

/** Each answers undefined for a board that it does not take, and throws when the budget is spent. */
export interface Engines {
  /** The caller reads no more than `most` solutions. */
  listers: Record<string, (board: Board, budget: Budget, most: number) => Iterable<Grid> | undefined>;
  counters: Record<string, (board: Board, budget: Budget) => bigint | undefined>;
}

type Search = (board: Board, budget: Budget, patience: number) => Iterable<Filling> | undefined;

function* gridsOf(board: Board, fillings: Iterable<Filling>): Generator<Grid> {
  for (const filling of fillings) yield gridOf(board, filling);
}

function lister(search: Search): Engines['listers'][string] {
  return (board, budget) => {
    const fillings = search(board, budget, Number.POSITIVE_INFINITY);
    return fillings && gridsOf(board, fillings);
  };
}

function counter(
  addTo: (board: Board, tally: Tally, budget: Budget) => boolean,
): Engines['counters'][string] {
  return (board, budget) => {
    const tally = new Tally();
    return addTo(board, tally, budget) ? tally.total : undefined;
  };
}

export const ENGINES: Engines = {
  listers: {
    'Sudoku kernel': lister(sudokuFillings),
    'general kernel': lister(kernelFillings),
    layers: lister(layeredFillings),
    'portable search': lister(portableFillings),
    'clause learning': lister((board, budget) => learnedFillings(withImpliedConstraints(board), budget)),
  },
  counters: {
    "general kernel's count": counter((board, tally, budget) => kernelCount(board, 1n, tally, budget)),
    'count by layers': counter(countByLayers),
    shapes: counter(countByShapes),
    crosses: counter((board, tally, budget) => {
      const cover = coverOf(board);
      return cover !== undefined && new CrossCount(board, cover).addTo(tally, budget);
    }),
    'single line': countSingleLine,
    'count()'(board, budget) {
      const { count, complete } = countBoard(board, { budget });
      // It has caught the budget's error, which this throws again.
      if (!complete) budget.spend();
      return count;
    },
  },
};

export const WITH_CADICAL: Engines = {
  ...ENGINES,
  listers: { ...ENGINES.listers, cadical: ({ puzzle }, _, most) => cadicalSolutions(puzzle, most) },
};

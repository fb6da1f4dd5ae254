// Between the grids and lists of values that callers use, and the bit masks that reasoning uses.

import { EMPTY, emptyGrid, type Grid, type Puzzle } from '../data/puzzle.ts';
import { bitCount, listBits, lowestBit } from '../model/bits.ts';
import { type Board, givenMasks, gridOf, rankOf, valueOfRank } from '../model/board.ts';
import type { Candidates, Contradiction } from '../model/step.ts';
import { verify } from '../model/verify.ts';
import { Notes } from './core/notes.ts';

export function ranksOfGrid(board: Board, grid: Grid): number[] {
  return board.candidates.map((_, cell) =>
    rankOf(board, grid[Math.floor(cell / board.size)][cell % board.size]),
  );
}

/** The decided cells; the others are empty. */
export function gridOfNotes({ board, masks }: Notes): Grid {
  const isOpen = (cell: number): boolean => cell < masks.length && bitCount(masks[cell]) !== 1;
  return gridOf(board, masks.map(lowestBit)).map((values, row) =>
    values.map((value, col) => (isOpen(row * board.size + col) ? EMPTY : value)),
  );
}

/** Below the first row of a single-line puzzle, a cell lists its given or nothing. */
export function candidatesOfNotes({ board, masks }: Notes): Candidates {
  return (board.puzzle.givens ?? emptyGrid(board.size)).map((givens, row) =>
    givens.map((given, col) => {
      const cell = row * board.size + col;
      if (cell >= masks.length) return given === EMPTY ? [] : [given];
      return listBits(masks[cell]).map((rank) => valueOfRank(board, rank));
    }),
  );
}

/** The candidates that an explanation starts from. */
export function openingCandidates(board: Board): Candidates {
  return candidatesOfNotes(new Notes(board, givenMasks(board)));
}

/** Givens that break a rule by themselves. */
export function clashOfGivens(puzzle: Puzzle, lang?: string): Contradiction | undefined {
  const clash =
    puzzle.givens && verify(puzzle, puzzle.givens, { lang }).violations.find(({ rule }) => rule !== 'empty');
  return (
    clash && {
      text: clash.message,
      cells: clash.cells,
      focus: clash.cells,
      clues: clash.clue ? [clash.clue] : [],
    }
  );
}

// A game is its puzzle and its moves. Undo, redo and checkpoints only move the cursor.
import { type Cell, EMPTY, emptyGrid, type Grid, type Puzzle } from '../data/puzzle.ts';
import { rowsToFill } from '../model/rules.ts';
import type { Candidates } from '../model/step.ts';

/** What one cell holds after a move. Its notes stay under an answer, and show again when that is erased. */
export interface Change extends Cell {
  entry: number;
  notes: number[];
}

export const MOVE_KINDS = ['edit', 'hint', 'correction', 'solution', 'restart'] as const;

/** Moves record their effect, not their cause, so that they replay the same under any settings or release. */
export interface Move {
  kind: (typeof MOVE_KINDS)[number];
  changes: Change[];
}

export interface Game {
  puzzle: Puzzle;
  moves: readonly Move[];
  /** How many of the moves are in force. The rest can be redone. */
  cursor: number;
  /** Cursors to come back to, in rising order. */
  checkpoints: readonly number[];
}

export interface Position {
  puzzle: Puzzle;
  /** The givens and the player's answers. */
  grid: Grid;
  /** An empty list rules nothing out: classic mode shows it as every candidate, keypad mode as a blank. */
  notes: Candidates;
}

export function newGame(puzzle: Puzzle): Game {
  return { puzzle, moves: [], cursor: 0, checkpoints: [] };
}

/** Whether the cell is the player's to fill. */
export function isPlayable(puzzle: Puzzle, { row, col }: Cell): boolean {
  return (puzzle.givens?.[row][col] ?? EMPTY) === EMPTY && row < rowsToFill(puzzle);
}

export function playableCells(puzzle: Puzzle): Cell[] {
  const cells = emptyGrid(puzzle.size).flatMap((values, row) => values.map((_, col) => ({ row, col })));
  return cells.filter((cell) => isPlayable(puzzle, cell));
}

export function positionOf({ puzzle, moves, cursor }: Game): Position {
  const grid = puzzle.givens?.map((row) => [...row]) ?? emptyGrid(puzzle.size);
  const notes = grid.map((row) => row.map((): number[] => []));
  for (const { changes } of moves.slice(0, cursor)) {
    for (const change of changes) {
      grid[change.row][change.col] = change.entry;
      notes[change.row][change.col] = change.notes;
    }
  }
  return { puzzle, grid, notes };
}

/** Drops whatever could have been redone. A move that changes nothing is not made. */
export function play<Played extends Game>(game: Played, { kind, changes }: Move): Played {
  const { grid, notes } = positionOf(game);
  const real = changes.filter(
    ({ row, col, ...after }) =>
      isPlayable(game.puzzle, { row, col }) &&
      (after.entry !== grid[row][col] || String(after.notes) !== String(notes[row][col])),
  );
  if (real.length === 0) return game;
  return {
    ...game,
    moves: [...game.moves.slice(0, game.cursor), { kind, changes: real }],
    cursor: game.cursor + 1,
    checkpoints: game.checkpoints.filter((at) => at <= game.cursor),
  };
}

/** Undoes or redoes until `cursor` moves are in force, or as near as there is. */
export function seek<Played extends Game>(game: Played, cursor: number): Played {
  const possible = Math.max(0, Math.min(game.moves.length, cursor));
  return possible === game.cursor ? game : { ...game, cursor: possible };
}

/** Sets a checkpoint at the cursor, or takes away the one that is there. */
export function toggleCheckpoint<Played extends Game>(game: Played): Played {
  const others = game.checkpoints.filter((at) => at !== game.cursor);
  const isNew = others.length === game.checkpoints.length;
  return { ...game, checkpoints: isNew ? [...others, game.cursor].sort((a, b) => a - b) : others };
}

export function lastCheckpoint({ checkpoints, cursor }: Game): number | undefined {
  return checkpoints.findLast((at) => at < cursor);
}

// A worked solution is a run of stages: a picture, and the moves that it shows.
import { type Cell, EMPTY, emptyGrid, type Grid, type Mark, type Puzzle } from '../../data/puzzle.ts';
import { valuesOf } from '../../data/values.ts';
import { compile, rankOf } from '../../model/board.ts';
import { cellAt } from '../../model/geometry.ts';
import type { Move } from '../../model/step.ts';
import { isAmong, type Shown } from '../../render/move.ts';

export interface Stage {
  /** The place of its first move in the walkthrough. */
  start: number;
  moves: Move[];
}

/** Routine moves share a picture, until their text is about as tall as it. In characters. */
const MOST_SHARED_TEXT = 220;

const FEW_CANDIDATES = 3;

function needsOwnPicture({ isKey, sights, cases, links, letters, remove }: Move): boolean {
  return isKey || [sights, cases, links, letters, remove].some((list) => list?.length);
}

export function stagesOf(moves: readonly Move[]): Stage[] {
  const stages: Stage[] = [];
  for (const [start, move] of moves.entries()) {
    const last = stages.at(-1);
    const together = [...(last?.moves ?? []), move];
    const length = together.reduce((total, { text }) => total + text.length, 0);
    if (last && length <= MOST_SHARED_TEXT && !together.some(needsOwnPicture)) last.moves.push(move);
    else stages.push({ start, moves: [move] });
  }
  return stages;
}

/** Several moves have no one place to look. */
export function shownIn({ moves }: Stage): Shown {
  if (moves.length === 1) return moves[0];
  return {
    cells: [],
    remove: [],
    clues: moves.flatMap(({ clues }) => clues),
    place: moves.flatMap(({ place }) => place),
  };
}

export function gridAfter({ size, givens }: Puzzle, moves: readonly Move[]): Grid {
  const grid = givens?.map((row) => [...row]) ?? emptyGrid(size);
  for (const { row, col, value } of moves.flatMap(({ place }) => place)) grid[row][col] = value;
  return grid;
}

/** What an open cell may hold at a glance: whatever its rule allows and its houses do not have yet. */
function glanceAt(puzzle: Puzzle, grid: Grid): (cell: Cell) => Mark[] {
  const board = compile(puzzle);
  const { houses, housesOfCell } = board.geometry;
  const values = grid.flat();
  return ({ row, col }) => {
    const cell = row * puzzle.size + col;
    const hasRoom = (value: number): boolean =>
      housesOfCell[cell].every(
        (house) =>
          houses[house].cells.filter((other) => values[other] === value).length <
          (value > 0 ? 1 : board.parks),
      );
    return valuesOf(puzzle)
      .filter((value) => board.candidates[cell] & (1 << rankOf(board, value)) && hasRoom(value))
      .map((value) => ({ row, col, value }));
  };
}

/**
 * As a person makes them: only in the cells that the stage is about, and in those with a note that still tells
 * something. They are as the stage finds them, so that what it removes can be struck out.
 */
export function pencilMarksOf(puzzle: Puzzle, earlier: readonly Move[], { moves }: Stage): Mark[] {
  const after = gridAfter(puzzle, [...earlier, ...moves]);
  const noted = earlier.flatMap(({ remove }) => remove);
  const isAlone = moves.length === 1;
  const glance = glanceAt(puzzle, isAlone ? gridAfter(puzzle, earlier) : after);
  const [{ focus, clues, remove, links = [] }] = moves;
  // A clue's reason is shown by towers, and a cell that is still wide open tells nothing.
  const restsOn = clues.length === 0 ? focus.filter((cell) => glance(cell).length <= FEW_CANDIDATES) : [];
  const named = isAlone ? [...restsOn, ...remove, ...links.flatMap(({ from, to }) => [...from, ...to])] : [];
  return after.flat().flatMap((value, at) => {
    if (value !== EMPTY) return [];
    const cell = cellAt(puzzle.size, at);
    const open = glance(cell);
    const left = open.filter((mark) => !isAmong(noted, mark));
    return left.length < open.length || named.some(({ row, col }) => row === cell.row && col === cell.col)
      ? left
      : [];
  });
}

// What each action of the player changes.

import { type Cell, EMPTY, type Grid, type Mark } from '../data/puzzle.ts';
import { valuesOf } from '../data/values.ts';
import { applyStep, type Candidates, type Step } from '../model/step.ts';
import { type Change, isPlayable, type Move, type Position, playableCells } from './game.ts';
import { housesAround, isUsedUp, markingsAround, wouldBreak } from './surroundings.ts';

export interface Style {
  /** Cells start with every candidate, and the last one left is the answer. */
  classic: boolean;
  /** An answer takes its height out of the notes of the cells that share a house or a cage with it. */
  tidy: boolean;
}

function mapCells({ grid }: Position, open: (cell: Cell) => number[]): Candidates {
  return grid.map((values, row) =>
    values.map((value, col) => (value === EMPTY ? open({ row, col }) : [value])),
  );
}

/** The candidates that the player sees. */
export function shownCandidates(position: Position, classic: boolean): Candidates {
  const { puzzle, notes } = position;
  return mapCells(position, ({ row, col }) => {
    const untouched = classic && notes[row][col].length === 0 && isPlayable(puzzle, { row, col });
    return untouched ? valuesOf(puzzle) : notes[row][col];
  });
}

/** The candidates that a hint starts from: a blank cell holds whatever the answers around it allow. */
export function impliedCandidates(position: Position, classic: boolean): Candidates {
  const { puzzle, grid } = position;
  const shown = shownCandidates(position, classic);
  return mapCells(position, (cell) => {
    if (shown[cell.row][cell.col].length > 0 || !isPlayable(puzzle, cell)) return shown[cell.row][cell.col];
    const houses = housesAround(puzzle, cell);
    return valuesOf(puzzle).filter((value) => !houses.some((house) => isUsedUp(puzzle, grid, house, value)));
  });
}

export function hasNotes({ grid, notes }: Position): boolean {
  return notes.some((cells, row) =>
    cells.some((values, col) => values.length > 0 && grid[row][col] === EMPTY),
  );
}

function withValue(values: readonly number[], value: number): number[] {
  return [...new Set([...values, value])].sort((a, b) => a - b);
}

/** Takes each new answer out of the notes around it. No cell loses its last note this way. */
function tidied(position: Position, changes: Change[], { classic, tidy }: Style): Change[] {
  if (!tidy) return changes;
  const { puzzle } = position;
  const grid = position.grid.map((row) => [...row]);
  const notes = shownCandidates(position, classic);
  const latest = new Map<number, Change>();
  const record = (change: Change): void => {
    grid[change.row][change.col] = change.entry;
    notes[change.row][change.col] = change.notes;
    latest.set(change.row * puzzle.size + change.col, change);
  };
  changes.forEach(record);
  for (const answer of changes.filter(({ entry }) => entry !== EMPTY)) {
    const full = housesAround(puzzle, answer).filter((house) => isUsedUp(puzzle, grid, house, answer.entry));
    const marked = markingsAround(puzzle, answer).flatMap((marking) =>
      marking.cells.filter((cell) => wouldBreak(marking, grid, { ...cell, value: answer.entry })),
    );
    for (const { row, col } of [...full.flat(), ...marked]) {
      const kept = notes[row][col].filter((value) => value !== answer.entry);
      if (grid[row][col] === EMPTY && kept.length > 0) record({ row, col, entry: EMPTY, notes: kept });
    }
  }
  return [...latest.values()];
}

function answerAt({ notes }: Position, { row, col, value }: Mark): Change {
  return { row, col, entry: value, notes: notes[row][col] };
}

/** The cell keeps only these candidates. If that is one, it is the answer. */
function narrowed(position: Position, { row, col }: Cell, kept: number[]): Change {
  if (kept.length === 1) return answerAt(position, { row, col, value: kept[0] });
  return { row, col, entry: EMPTY, notes: kept };
}

export function answer(position: Position, mark: Mark, style: Style): Move {
  const changes = isPlayable(position.puzzle, mark) ? [answerAt(position, mark)] : [];
  return { kind: 'edit', changes: tidied(position, changes, style) };
}

/** Takes away the answer, or if there is none the notes. */
export function erase({ grid, notes }: Position, { row, col }: Cell): Move {
  const kept = grid[row][col] === EMPTY ? [] : notes[row][col];
  return { kind: 'edit', changes: [{ row, col, entry: EMPTY, notes: kept }] };
}

/**
 * Deletes a candidate or note, or puts it there: `present` says which, and by default it toggles. Only bringing a
 * candidate back reopens an answered cell.
 */
export function note(position: Position, mark: Mark, style: Style, present?: boolean): Move {
  const { row, col, value } = mark;
  const before = shownCandidates(position, style.classic)[row][col];
  const wanted = present ?? !before.includes(value);
  const isSettled = position.grid[row][col] !== EMPTY && !present;
  if (isSettled || wanted === before.includes(value) || !isPlayable(position.puzzle, mark))
    return { kind: 'edit', changes: [] };
  const notes = wanted ? withValue(before, value) : before.filter((other) => other !== value);
  if (wanted || !style.classic) return { kind: 'edit', changes: [{ row, col, entry: EMPTY, notes }] };
  return {
    kind: 'edit',
    changes: notes.length === 0 ? [] : tidied(position, [narrowed(position, mark, notes)], style),
  };
}

/** Writes into every blank cell the heights that the answers around it and its markings allow. */
export function fillNotes(position: Position): Move {
  const candidates = impliedCandidates(position, false);
  const { puzzle, grid, notes } = position;
  const blank = playableCells(puzzle).filter(
    ({ row, col }) => grid[row][col] === EMPTY && notes[row][col].length === 0,
  );
  const allowedIn = (cell: Cell): number[] => {
    const markings = markingsAround(puzzle, cell);
    return candidates[cell.row][cell.col].filter(
      (value) => !markings.some((marking) => wouldBreak(marking, grid, { ...cell, value })),
    );
  };
  return {
    kind: 'edit',
    changes: blank.map((cell) => ({ ...cell, entry: EMPTY, notes: allowedIn(cell) })),
  };
}

export function followStep(
  position: Position,
  { place, remove }: Pick<Step, 'place' | 'remove'>,
  style: Style,
): Move {
  const candidates = impliedCandidates(position, style.classic);
  const changes = playableCells(position.puzzle).flatMap((cell) => {
    const isHere = ({ row, col }: Cell): boolean => row === cell.row && col === cell.col;
    const placed = place.find(isHere);
    const going = remove.filter(isHere).map(({ value }) => value);
    if (placed) return [answerAt(position, placed)];
    const kept = candidates[cell.row][cell.col].filter((value) => !going.includes(value));
    return going.length > 0 ? [narrowed(position, cell, kept)] : [];
  });
  return { kind: 'hint', changes: tidied(position, changes, style) };
}

/** Many steps as one move, which writes out every candidate that they leave. */
export function followSteps(position: Position, steps: readonly Step[]): Move {
  const left = steps.reduce(applyStep, shownCandidates(position, true));
  const changes = playableCells(position.puzzle).map((cell) =>
    narrowed(position, cell, left[cell.row][cell.col]),
  );
  return { kind: 'hint', changes };
}

export function reveal(position: Position, solution: Grid): Move {
  const marks = playableCells(position.puzzle).map((cell) => ({
    ...cell,
    value: solution[cell.row][cell.col],
  }));
  return { kind: 'solution', changes: marks.map((mark) => answerAt(position, mark)) };
}

export function restart({ puzzle }: Position): Move {
  return {
    kind: 'restart',
    changes: playableCells(puzzle).map((cell) => ({ ...cell, entry: EMPTY, notes: [] })),
  };
}

export interface Mistakes {
  /** Answers that are in no solution. */
  wrong: Cell[];
  /** The right candidate, in each cell that is wrong or whose notes lack it. */
  right: Mark[];
}

/** Erases wrong answers, and puts the right candidates back among the notes. */
export function correct({ notes }: Position, { right }: Mistakes): Move {
  const changes = right.map(({ row, col, value }) => {
    const kept = notes[row][col];
    return { row, col, entry: EMPTY, notes: kept.length > 0 ? withValue(kept, value) : [] };
  });
  return { kind: 'correction', changes };
}

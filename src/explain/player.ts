// The player's own position: reading it, and deduction what is wrong with it.

import { PuzzleError } from '../data/errors.ts';
import { type Cell, EMPTY, emptyGrid, type Grid, type Puzzle } from '../data/puzzle.ts';
import { valuesOf } from '../data/values.ts';
import { cellName, listInWords, quoted } from '../language/en/names.ts';
import { type Board, rankOf } from '../model/board.ts';
import { cellAt } from '../model/geometry.ts';
import type { Candidates, Hint, HintOptions } from '../model/step.ts';
import { assertGrid } from '../model/validate.ts';
import { verify } from '../model/verify.ts';
import { copiesOf } from './core/notes.ts';

export interface Player {
  /** The player's entries over the givens. */
  answers: Grid;
  candidates?: Candidates;
  /** The cells to fill that have no answer yet. */
  open: number[];
}

type Mistake = Extract<Hint, { status: 'mistake' }>;

function assertCandidates(puzzle: Puzzle, candidates: unknown): void {
  const { size } = puzzle;
  const values: unknown[] = valuesOf(puzzle);
  const hasSize = (list: unknown): list is unknown[] => Array.isArray(list) && list.length === size;
  if (!hasSize(candidates)) throw new PuzzleError(`candidates must be a list of ${size} rows`);
  for (const [row, cells] of candidates.entries()) {
    if (!hasSize(cells))
      throw new PuzzleError(`row ${row + 1} of candidates must be a list of ${size} cells`);
    for (const [col, notes] of cells.entries()) {
      const place = `${cellName({ row, col })} of candidates`;
      if (!Array.isArray(notes))
        throw new PuzzleError(`${place} is ${quoted(notes)}, but must be a list of heights`);
      const stray = notes.findIndex((value) => !values.includes(value));
      if (stray >= 0) {
        throw new PuzzleError(
          `${place} has ${quoted(notes[stray])}, but only ${listInWords(values.map(String))} can stand there`,
        );
      }
    }
  }
}

export function readPlayer(
  { puzzle, size, candidates: cells }: Board,
  { entries, candidates }: HintOptions,
): Player {
  if (entries !== undefined) assertGrid(puzzle, entries, 'entries');
  if (candidates !== undefined) assertCandidates(puzzle, candidates);
  const answers = (puzzle.givens ?? emptyGrid(size)).map((givens, row) =>
    givens.map((given, col) => entries?.[row][col] || given),
  );
  const flat = answers.flat();
  return { answers, candidates, open: [...cells.keys()].filter((cell) => flat[cell] === EMPTY) };
}

/** What the answers in a cell's row, column and box leave it. A diagonal's share is left to a step. */
function unexcludedRanks(board: Board, answers: Grid, cell: number): number {
  const { houses, housesOfCell } = board.geometry;
  let ranks = board.candidates[cell];
  for (const { kind, cells } of housesOfCell[cell].map((house) => houses[house])) {
    const values =
      kind === 'diagonal'
        ? []
        : cells.map((other) => answers[Math.floor(other / board.size)][other % board.size]);
    const taken = values.filter((value) => value !== EMPTY).map((value) => rankOf(board, value));
    for (const rank of taken) {
      if (taken.filter((other) => other === rank).length >= copiesOf(board, rank)) ranks &= ~(1 << rank);
    }
  }
  return ranks;
}

export function masksOfPlayer(board: Board, { answers, candidates }: Player): number[] {
  return board.candidates.map((_, cell) => {
    const { row, col } = cellAt(board.size, cell);
    const values = answers[row][col] === EMPTY ? candidates?.[row][col] : [answers[row][col]];
    return (
      values?.reduce((mask, value) => mask | (1 << rankOf(board, value)), 0) ??
      unexcludedRanks(board, answers, cell)
    );
  });
}

/** Answers that break a rule outright, whatever the solution is. */
export function brokenRules(puzzle: Puzzle, { answers }: Player): Mistake | undefined {
  const broken = verify(puzzle, answers).violations.filter(({ rule }) => rule !== 'empty');
  const named = new Map(broken.flatMap(({ cells }) => cells.map((cell) => [cellName(cell), cell])));
  const cells = [...named.values()].filter(({ row, col }) => answers[row][col] !== puzzle.givens?.[row][col]);
  return broken.length > 0 ? { status: 'mistake', cells, text: broken[0].message } : undefined;
}

/** Wrong answers, and notes that lack the right one. */
export function mistakesAgainst(solution: Grid, board: Board, player: Player): Mistake | undefined {
  const { answers, candidates, open } = player;
  const wrong = answers.flatMap((values, row) =>
    values.flatMap((value, col): Cell[] =>
      value === EMPTY || value === solution[row][col] ? [] : [{ row, col }],
    ),
  );
  const lacking = open
    .map((cell) => cellAt(board.size, cell))
    .filter(({ row, col }) => candidates && !candidates[row][col].includes(solution[row][col]));
  if (wrong.length + lacking.length === 0) return undefined;
  const names = (cells: Cell[]): string => listInWords(cells.map(cellName));
  const sentences = [
    wrong.length > 0 &&
      `The ${wrong.length > 1 ? 'answers' : 'answer'} in ${names(wrong)} ${wrong.length > 1 ? 'are' : 'is'} wrong.`,
    brokenRules(board.puzzle, player)?.text,
    lacking.length > 0 && `The right candidate is missing from the notes of ${names(lacking)}.`,
  ];
  const cells = [...wrong, ...lacking].sort((a, b) => a.row - b.row || a.col - b.col);
  return { status: 'mistake', cells, text: sentences.filter(Boolean).join(' ') };
}

// The player's own position: reading it, and deduction what is wrong with it.

import { inReadingOrder } from '../data/marking.ts';
import { type Cell, EMPTY, emptyGrid, type Grid, type Puzzle } from '../data/puzzle.ts';
import { valuesOf } from '../data/values.ts';
import { errorsOf } from '../language/catalogue.ts';
import { NOTES_ERRORS } from '../language/en/errors/notes.ts';
import { Voice } from '../language/voice.ts';
import { lowBits } from '../model/bits.ts';
import { type Board, rankOf } from '../model/board.ts';
import { cellAt } from '../model/geometry.ts';
import type { Candidates, Hint, HintOptions } from '../model/step.ts';
import { assertGrid } from '../model/validate.ts';
import { verify } from '../model/verify.ts';
import { masksOfGrid } from './core/notes.ts';
import { housesInSight, isBlock } from './core/sites.ts';
import { ranksUsedUp } from './techniques/singles.ts';
import { settingOf } from './telling/scene.ts';

export interface Player {
  /** The player's entries over the givens. */
  answers: Grid;
  candidates?: Candidates;
  /** The cells to fill that have no answer yet. */
  open: number[];
}

const notesError = errorsOf(NOTES_ERRORS);

type Mistake = Extract<Hint, { status: 'mistake' }>;

function assertCandidates(puzzle: Puzzle, candidates: unknown): void {
  const { size } = puzzle;
  const values = valuesOf(puzzle);
  const hasSize = (list: unknown): list is unknown[] => Array.isArray(list) && list.length === size;
  if (!hasSize(candidates)) throw notesError('candidates-not-rows', { size });
  for (const [row, cells] of candidates.entries()) {
    if (!hasSize(cells)) throw notesError('candidates-row', { row, size });
    for (const [col, notes] of cells.entries()) {
      const cell = { row, col };
      if (!Array.isArray(notes)) throw notesError('candidates-cell', { cell, found: notes });
      const stray = notes.findIndex((value) => !values.includes(value));
      if (stray >= 0) throw notesError('candidates-value', { cell, found: notes[stray], values });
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
function unexcludedRanks(board: Board, answers: readonly number[], cell: number): number {
  const { houses } = board.geometry;
  const near = housesInSight(board, cell).filter(
    (house) => houses.indexOf(house) < 2 * board.size || isBlock(board, houses.indexOf(house)),
  );
  const taken = near.map(({ cells }) =>
    ranksUsedUp(
      board,
      cells.map((other) => answers[other]),
    ),
  );
  return taken.reduce((ranks, used) => ranks & ~used, lowBits(board.rankCount));
}

export function masksOfPlayer(board: Board, { answers, candidates }: Player): number[] {
  const answered = masksOfGrid(board, answers);
  return board.candidates.map((_, cell) => {
    const { row, col } = cellAt(board.size, cell);
    const values = answers[row][col] === EMPTY ? candidates?.[row][col] : [answers[row][col]];
    return (
      values?.reduce((mask, value) => mask | (1 << rankOf(board, value)), 0) ??
      unexcludedRanks(board, answered, cell)
    );
  });
}

/** Answers that break a rule outright, whatever the solution is. */
export function brokenRules(puzzle: Puzzle, { answers }: Player, lang?: string): Mistake | undefined {
  const broken = verify(puzzle, answers, { lang }).violations.filter(({ rule }) => rule !== 'empty');
  const named = new Map(
    broken.flatMap(({ cells }) => cells.map((cell) => [cell.row * puzzle.size + cell.col, cell])),
  );
  const cells = [...named.values()].filter(({ row, col }) => answers[row][col] !== puzzle.givens?.[row][col]);
  return broken.length > 0 ? { status: 'mistake', cells, text: broken[0].message } : undefined;
}

/** Wrong answers, and notes that lack the right one. */
export function mistakesAgainst(
  solution: Grid,
  board: Board,
  player: Player,
  lang?: string,
): Mistake | undefined {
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
  const violation = brokenRules(board.puzzle, player, lang)?.text;
  const text = new Voice(settingOf(board), lang).tell('mistakes', { wrong, violation, lacking });
  return { status: 'mistake', cells: [...wrong, ...lacking].sort(inReadingOrder), text };
}

// Everything that the user has put on the Solver page, and the edits that can be made to it. A draft also holds what
// its present size and rules have no room for, so choosing another size or variant never takes anything away.
import { type Cell, EMPTY, type Grid, listGivens, type Mark, SIDES } from '../../../data/puzzle.ts';
import { type Item, isClue } from '../../../model/items.ts';
import { type Rows, withCell } from '../../journal/rows.ts';
import { toolOf } from './offered.ts';
import type { Pieces } from './part.ts';
import { pieceAt } from './pieces.ts';
import { type Choice, settled } from './rules.ts';

export interface Draft extends Choice {
  symbols?: string[];
  /** A row for each of `SIDES`. */
  clues: Rows<number>;
  givens: Rows<number>;
  answers: Rows<number>;
  /** Pencil marks that came with a pasted puzzle. */
  notes: Rows<number[]>;
  /** What is drawn, by the name of its rule. */
  pieces: Record<string, Pieces>;
}

export const NO_WORK: Omit<Draft, keyof Choice> = {
  clues: [],
  givens: [],
  answers: [],
  notes: [],
  pieces: {},
};

export function marksOf(grid: Rows<number>): Mark[] {
  return listGivens({ size: grid.length, givens: grid as Grid });
}

function withMarks(rows: Rows<number>, marks: readonly Mark[]): Rows<number> {
  return marks.reduce((written, mark) => withCell(written, mark, mark.value, EMPTY), rows);
}

/** Writes clues and givens; a value of 0 clears the place. A given takes the place of an answer. */
export function withPuzzleItems(draft: Draft, items: readonly Item[]): Draft {
  const clues = items
    .filter(isClue)
    .map(({ side, index, value }) => ({ row: SIDES.indexOf(side), col: index, value }));
  const givens = items.filter((item): item is Mark => !isClue(item));
  const erased = givens.map((cell) => ({ ...cell, value: EMPTY }));
  return {
    ...settled(draft),
    clues: withMarks(draft.clues, clues),
    givens: withMarks(draft.givens, givens),
    answers: withMarks(draft.answers, erased),
  };
}

export function withAnswers(draft: Draft, marks: readonly Mark[]): Draft {
  return { ...settled(draft), answers: withMarks(draft.answers, marks) };
}

export function withNotes(draft: Draft, cell: Cell, values: number[]): Draft {
  if (values.length + (draft.notes[cell.row]?.[cell.col]?.length ?? 0) === 0) return draft;
  return { ...draft, notes: withCell(draft.notes, cell, values, []) };
}

/** Erases a cell's answer, or its notes if it has none. */
export function withoutAnswer(draft: Draft, { row, col }: Cell): Draft {
  const hasAnswer = draft.answers[row]?.[col];
  return hasAnswer ? withAnswers(draft, [{ row, col, value: EMPTY }]) : withNotes(draft, { row, col }, []);
}

export function withoutAnswers(draft: Draft): Draft {
  return { ...draft, answers: [], notes: [] };
}

export function piecesOnBoard(draft: Draft, rule: string, size: number): Pieces {
  return (draft.pieces[rule] ?? []).filter(({ cells }) =>
    cells.every(({ row, col }) => Math.max(row, col) < size),
  );
}

/** Changes a rule's pieces on the board. One that was set aside goes only if a new one takes a cell of it. */
export function withPieces(before: Draft, rule: string, change: (pieces: Pieces) => Pieces): Draft {
  const draft = settled(before);
  const shown = piecesOnBoard(draft, rule, draft.size);
  const changed = change(shown);
  if (JSON.stringify(changed) === JSON.stringify(shown)) return before;
  // Pieces that lie between cells take none.
  const taken = toolOf(rule)?.between ? [] : changed.filter((piece) => !shown.includes(piece));
  const aside = (draft.pieces[rule] ?? []).filter(
    (piece) => !shown.includes(piece) && !piece.cells.some((cell) => pieceAt(taken, cell)),
  );
  return { ...draft, pieces: { ...draft.pieces, [rule]: [...changed, ...aside] } };
}

export function hasOwnWork({ answers, notes }: Draft): boolean {
  return answers.flat().some(Boolean) || notes.flat(2).length > 0;
}

export function isEmpty(draft: Draft): boolean {
  const { clues, givens, pieces } = draft;
  return !hasOwnWork(draft) && ![...clues, ...givens, ...Object.values(pieces)].flat().some(Boolean);
}

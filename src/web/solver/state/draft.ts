// The puzzle on the workbench with the user's own answers, and every change that can be made to it.

import { EMPTY, emptyGrid, type Grid, listGivens, type Mark, type Puzzle } from '../../../data/puzzle.ts';
import { type Item, withItems } from '../../../model/items.ts';
import { assertGrid, normalizePuzzle } from '../../../model/validate.ts';
import { fits, underRules, VARIANTS, type Variant, variantOf } from './rules.ts';

export interface Draft {
  puzzle: Puzzle;
  /** Not implied by the puzzle: a Skyscraper Sudoku with no clues yet looks like a Sudoku. */
  variant: Variant;
  /** The user's answers. A cell never has both an answer and a given. */
  entries: Grid;
}

const VERSION = 1;

function marksOf(grid: Grid): Mark[] {
  return listGivens({ size: grid.length, givens: grid });
}

/** Answers that do not fit the puzzle are left out. */
export function draftOf(puzzle: Puzzle, answers: Grid = [], variant: Variant = variantOf(puzzle)): Draft {
  const entries = emptyGrid(puzzle.size);
  for (const mark of marksOf(answers)) {
    const { row, col, value } = mark;
    const isOpen = fits(puzzle, mark) && !puzzle.givens?.[row][col] && !(puzzle.singleLine && row > 0);
    if (isOpen) entries[row][col] = value;
  }
  return { puzzle: normalizePuzzle(puzzle), variant, entries };
}

export function withRules(draft: Draft, rules: Puzzle, variant: Variant = draft.variant): Draft {
  return draftOf(underRules(draft.puzzle, rules, variant !== 'sudoku'), draft.entries, variant);
}

/** Writes clues and givens; a value of 0 clears the place. */
export function withPuzzleItems({ puzzle, entries, variant }: Draft, items: readonly Item[]): Draft {
  return draftOf(withItems(puzzle, items), entries, variant);
}

export function withAnswers({ puzzle, entries, variant }: Draft, marks: readonly Mark[]): Draft {
  return draftOf(puzzle, withItems({ size: puzzle.size, givens: entries }, marks).givens, variant);
}

export function hasAnswers({ entries }: Draft): boolean {
  return entries.some((row) => row.some((value) => value !== EMPTY));
}

export function answersAsGivens(draft: Draft): Draft {
  return withPuzzleItems(draft, marksOf(draft.entries));
}

export function storedForm(draft: Draft): object {
  return { version: VERSION, ...draft };
}

/** A stored draft, or undefined if its puzzle is unreadable. Damaged answers do not cost the puzzle. */
export function readDraft(stored: unknown): Draft | undefined {
  const { version, puzzle, entries, variant } = Object(stored);
  if (version !== VERSION) return undefined;
  let draft: Draft | undefined;
  try {
    draft = draftOf(normalizePuzzle(puzzle), [], Object.hasOwn(VARIANTS, variant) ? variant : undefined);
    assertGrid(draft.puzzle, entries, 'entries');
    return draftOf(draft.puzzle, entries, draft.variant);
  } catch {
    return draft;
  }
}

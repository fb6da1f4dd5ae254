// Everything typed on the Sudoku pages, kept exactly as typed, so that no mistake costs an entry.

import type { Cell } from '../../../data/puzzle.ts';
import { sudokuWords } from '../../../language/areas/app/sudoku.ts';
import type { Keeping } from '../../journal/archive.ts';
import { type Rows, readRows, withCell } from '../../journal/rows.ts';
import { local } from '../../language.ts';

export type Texts = Rows<string>;

export interface Draft {
  width: string;
  height: string;
  symbols: string;
  cells: Texts;
}

export const BLANK_DRAFT: Draft = { width: '3', height: '3', symbols: '123456789', cells: [] };

export function textAt(cells: Texts, { row, col }: Cell): string {
  return cells[row]?.[col] ?? '';
}

export function withText(draft: Draft, cell: Cell, text: string): Draft {
  return { ...draft, cells: withCell(draft.cells, cell, text, '') };
}

function countGivens({ cells }: Draft): number {
  return cells.flat().filter(Boolean).length;
}

export function describeDraft(draft: Draft): string {
  return local(sudokuWords).draft([draft.width, draft.height], countGivens(draft));
}

function readDraft(stored: unknown): Draft {
  const { width, height, symbols, cells } = Object(stored);
  const text = (value: unknown, fallback: string): string => (typeof value === 'string' ? value : fallback);
  return {
    width: text(width, BLANK_DRAFT.width),
    height: text(height, BLANK_DRAFT.height),
    symbols: text(symbols, BLANK_DRAFT.symbols),
    cells: readRows(cells, (cell) => text(cell, '')),
  };
}

/** The journal's mode is the page that is open. */
export const SUDOKU_DRAFTS: Keeping<Draft> = {
  key: 'sudoku',
  blank: BLANK_DRAFT,
  isEmpty: (draft) => countGivens(draft) === 0,
  read: readDraft,
  migrate(stored) {
    const { page, replaced } = Object(stored);
    return [
      { state: readDraft(stored), mode: String(page) },
      ...(replaced ? [{ state: readDraft(replaced) }] : []),
    ];
  },
};
